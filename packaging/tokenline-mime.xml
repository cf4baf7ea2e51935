<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tokenline">
    <comment>Tokenline document</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.tokenline.Tokenline"/>
    <glob pattern="*.tokenline"/>
  </mime-type>
</mime-info>
