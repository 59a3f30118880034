# lightwalk_export(NAME): other projects know lightwalk_NAME as Lightwalk::NAME.
function(lightwalk_export name)
  add_library(Lightwalk::${name} ALIAS lightwalk_${name})
  set_target_properties(lightwalk_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS lightwalk_${name} EXPORT LightwalkTargets DESTINATION lib/lightwalk)
endfunction()

# What every target shares. There is no -ffast-math: it would remove the tests for NaN.
add_library(lightwalk_flags INTERFACE)
target_compile_features(lightwalk_flags INTERFACE cxx_std_20)
target_include_directories(lightwalk_flags INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/chapters>
  $<INSTALL_INTERFACE:include/lightwalk>)
# Tuned for a recent AMD CPU, GCC copies each vertex by a call to memcpy, which costs 4%.
target_compile_options(lightwalk_flags INTERFACE -fno-math-errno
  "$<$<BOOL:${LIGHTWALK_NATIVE}>:-march=native;-mtune=generic>")
lightwalk_export(flags)
add_compile_options(-Wall -Wextra)
# A program depends only on the shared libraries that it calls.
add_link_options(LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip_dylibs,--as-needed>)

# lightwalk_library(NAME USES...): every source in the folder NAME and below it, main.cpp and fast/ aside.
function(lightwalk_library name)
  string(REGEX REPLACE "_fast$" "/fast" folder ${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "^${folder}/(main\\.cpp|fast/.*)$")
  add_library(lightwalk_${name} STATIC ${sources})
  set_target_properties(lightwalk_${name} PROPERTIES LINKER_LANGUAGE CXX)
  list(TRANSFORM ARGN PREPEND lightwalk_ OUTPUT_VARIABLE uses)
  target_link_libraries(lightwalk_${name} PUBLIC lightwalk_flags ${uses})
  if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/tests")
    lightwalk_export(${name})
  endif()
endfunction()

# lightwalk_chapter(NAME USES...): the chapter's library, and its program.
function(lightwalk_chapter name)
  lightwalk_library(${name} ${ARGN})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/main.cpp)
    add_executable(${name} ${name}/main.cpp)
    target_link_libraries(${name} PRIVATE lightwalk_${name} lightwalk_program)
    install(TARGETS ${name} DESTINATION bin)
  endif()
endfunction()

# lightwalk_optimisations(NAME USES...): the chapter's fast/ folder, as the library NAME_fast. The
# program links it, and the chapter's own library does not.
function(lightwalk_optimisations name)
  lightwalk_library(${name}_fast ${name} ${ARGN})
  target_link_libraries(${name} PRIVATE lightwalk_${name}_fast)
endfunction()
