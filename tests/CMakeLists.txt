find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

stylomap_library(support PUBLIC stylomap_window Qt6::Test PRIVATE LibArchive::LibArchive)
target_compile_definitions(stylomap_support PUBLIC STYLOMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for all, since linking is slow; CTest runs it once for each file's class.
file(GLOB test_files CONFIGURE_DEPENDS */*_test.cpp)
add_executable(stylomap-tests main.cpp ${test_files})
target_link_libraries(stylomap-tests PRIVATE stylomap_support rapidcheck Eigen3::Eigen Qt6::Sql)
set_target_properties(stylomap-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 7)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(stylomap-tests PRIVATE -O1) # it builds in half the time
endif()
add_dependencies(stylomap-tests stylomap)

file(GLOB probe_files CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(stylomap-probe ${probe_files})
target_link_libraries(stylomap-probe PRIVATE stylomap_support hwy::hwy)
set_source_files_properties(benchmark/peak_simd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(file IN LISTS test_files)
    cmake_path(GET file STEM stem)
    string(REGEX REPLACE "_test$" "" name ${stem})
    add_test(NAME ${name} COMMAND stylomap-tests ${name})
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]+initTestCase" TIMEOUT 1200)
endforeach()
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
