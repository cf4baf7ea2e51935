<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.tokenline.Tokenline</id>
  <name>Tokenline</name>
  <summary>How fast a language model will generate, and whether it fits</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>Tokenline works out the speed and the memory of a language model on given hardware, before anything is bought or downloaded. It compares machines by price, fits a line to your own measurements, checks claims, presents lessons and exports charts.</p>
  </description>
  <launchable type="desktop-id">io.github.tokenline.Tokenline.desktop</launchable>
  <provides>
    <binary>tokenline</binary>
    <binary>tokenline-cli</binary>
    <mediatype>application/x-tokenline</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
