# macOS and Windows carry their own copy of Qt. Export needs its offscreen plugin, which the deploy tools leave out.
get_target_property(offscreen Qt6::QOffscreenIntegrationPlugin LOCATION)

if(APPLE)
    set_target_properties(tokenline PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/Info.plist.in)
    install(TARGETS tokenline-cli RUNTIME DESTINATION tokenline.app/Contents/MacOS)
    install(FILES ${offscreen} DESTINATION tokenline.app/Contents/PlugIns/platforms)
    install(CODE [[
        set(bundle $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/tokenline.app)
        execute_process(COMMAND $<TARGET_FILE:Qt6::macdeployqt> ${bundle} -codesign=-
            -executable=${bundle}/Contents/MacOS/tokenline-cli
            -executable=${bundle}/Contents/PlugIns/platforms/libqoffscreen.dylib COMMAND_ERROR_IS_FATAL ANY)
    ]])
    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_STRIP_FILES OFF)
else()
    include(InstallRequiredSystemLibraries)
    install(FILES ${offscreen} DESTINATION bin/platforms)
    install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ DESTINATION bin FILES_MATCHING PATTERN *.dll)
    install(CODE [[
        execute_process(COMMAND $<TARGET_FILE:Qt6::windeployqt> ${CMAKE_INSTALL_PREFIX}/bin/tokenline.exe COMMAND_ERROR_IS_FATAL ANY)
    ]])
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_EXECUTABLES tokenline Tokenline)
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Tokenline)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
        WriteRegStr HKCR ".tokenline" "" "Tokenline.Document"
        WriteRegStr HKCR "Tokenline.Document\shell\open\command" "" '"$INSTDIR\bin\tokenline.exe" "%1"'
    ]])
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
        DeleteRegKey HKCR ".tokenline"
        DeleteRegKey HKCR "Tokenline.Document"
    ]])
endif()
