cmake_minimum_required(VERSION 3.22)
project(Lightwalk VERSION 0.4.0 LANGUAGES C CXX
  DESCRIPTION "A course from quadrature to Metropolis light transport")

option(LIGHTWALK_NATIVE "Use every instruction of the CPU that builds" ON)
option(LIGHTWALK_MPI "Support mpirun, if MPI is installed" ON)
option(LIGHTWALK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/lib/lightwalk) # where the MPI plug-in lies
set(CMAKE_INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib/lightwalk)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/plain_libraries.cmake)

set(Lightwalk_SCENES ${PROJECT_SOURCE_DIR}/scenes CACHE INTERNAL "")

add_subdirectory(common)
add_subdirectory(chapters)
add_subdirectory(book/live EXCLUDE_FROM_ALL)
include(cmake/install.cmake)
if(LIGHTWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(exercises EXCLUDE_FROM_ALL)
else() # the other project builds just what it uses
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
