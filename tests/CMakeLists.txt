find_package(Catch2 REQUIRED)

lightwalk_library(support program)
target_link_libraries(lightwalk_support PUBLIC Catch2::Catch2WithMain)
target_compile_definitions(lightwalk_support PUBLIC CATCH_MAJOR=${Catch2_VERSION_MAJOR})
target_compile_definitions(lightwalk_support PRIVATE
  LIGHTWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIGHTWALK_BINARY_DIR="${PROJECT_BINARY_DIR}")

# Each folder is one test program, test_FOLDER. A chapter's folder tests that chapter's library.
file(GLOB folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(test_${folder} ${sources})
    set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test_${folder} PRIVATE lightwalk_support
      $<TARGET_NAME_IF_EXISTS:lightwalk_${folder}> $<TARGET_NAME_IF_EXISTS:lightwalk_${folder}_fast>)
    add_test(NAME ${folder} COMMAND test_${folder})
    set_tests_properties(${folder} PROPERTIES TIMEOUT 7200
      ENVIRONMENT LIGHTWALK_VERDICTS=${CMAKE_CURRENT_BINARY_DIR}/${folder}.verdicts)
  endif()
endforeach()

target_link_libraries(test_load PRIVATE lightwalk_stb ZLIB::ZLIB)

# The shell's tests run a program of their own, whose renderer takes no time.
add_executable(fake_renderer program/fake_renderer.cpp)
set_target_properties(fake_renderer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fake_renderer PRIVATE lightwalk_program)
add_dependencies(test_program fake_renderer lightwalk_merge ch02_uniform_mc ch03_importance ch05_mlt
  ch07_h2mc ch08_fused)
add_dependencies(test_tools fake_renderer lightwalk_compare ch03_importance)
if(TARGET lightwalk_mpi)
  target_compile_definitions(test_program PRIVATE MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()

# The example project, built here too so that it keeps up with the chapters.
foreach(part main test)
  add_executable(final_project_${part} ../examples/final_project/${part}.cpp)
  set_target_properties(final_project_${part} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(final_project_${part} PRIVATE lightwalk_ch07_h2mc_fast)
endforeach()
add_test(NAME final_project COMMAND final_project_test ${Lightwalk_SCENES}/cornell.obj)

# These tests run every renderer. They are the longest, so they start first.
target_sources(test_renderers PRIVATE renderers/contenders.cpp renderers/judge.cpp renderers/scenes.cpp)
add_dependencies(test_renderers ch02_uniform_mc ch03_importance ch05_mlt ch06_pssmlt ch07_h2mc ch08_fused)
target_link_libraries(test_renderers PRIVATE lightwalk_ch08_fused_fast)
set_tests_properties(renderers PROPERTIES COST 100)

# A mended scene is judged by its picture.
target_link_libraries(test_load PRIVATE lightwalk_ch03_importance)
