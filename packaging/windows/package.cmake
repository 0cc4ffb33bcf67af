# The program's resources and its two forms. packaging/windows/build adds the libraries and makes the packages.
enable_language(RC)
execute_process(COMMAND icotool --create --raw ${PROJECT_SOURCE_DIR}/resources/stylomap.png
                        --output ${CMAKE_CURRENT_BINARY_DIR}/stylomap.ico COMMAND_ERROR_IS_FATAL ANY)
configure_file(windows/stylomap.rc.in stylomap.rc @ONLY)
add_library(stylomap_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/stylomap.rc)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "") # windres hands them to a shell unquoted
set_target_properties(stylomap_windows_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(stylomap PRIVATE stylomap_windows_resources)

# A program either gets a console or does not. So stylomap.exe has none, and its copy stylomap.com has one:
# a terminal prefers that ending when "stylomap" is typed.
target_link_options(stylomap PRIVATE -mwindows)
install(TARGETS stylomap DESTINATION .)
install(CODE "execute_process(COMMAND ${CMAKE_OBJCOPY} --subsystem console $<TARGET_FILE:stylomap>
                              \"\${CMAKE_INSTALL_PREFIX}/stylomap.com\" COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${STYLOMAP_DATA_DIR}/ DESTINATION share/stylomap)
