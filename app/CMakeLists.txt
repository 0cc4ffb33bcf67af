file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(stylomap ${sources})
target_link_libraries(stylomap PRIVATE stylomap_window)
