# A project of your own, outside Lightwalk's folder. Copy this folder, and change the mutation.
cmake_minimum_required(VERSION 3.22)
project(FinalProject LANGUAGES C CXX)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(LIGHTWALK_GIT "" CACHE STRING "A git URL to fetch Lightwalk from, if it is not installed")
if(LIGHTWALK_GIT)
  include(FetchContent)
  FetchContent_Declare(Lightwalk GIT_REPOSITORY ${LIGHTWALK_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(Lightwalk)
else()
  find_package(Lightwalk 0.4 REQUIRED)
endif()

add_executable(my_renderer main.cpp)
target_link_libraries(my_renderer PRIVATE Lightwalk::ch07_h2mc_fast)

add_executable(my_test test.cpp)
target_link_libraries(my_test PRIVATE Lightwalk::ch07_h2mc_fast)
enable_testing()
add_test(NAME flux COMMAND my_test ${Lightwalk_SCENES}/cornell.obj)
