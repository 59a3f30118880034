lightwalk_library(math)
target_link_libraries(lightwalk_math PUBLIC glm::glm fmt::fmt Boost::headers OpenMP::OpenMP_CXX)

lightwalk_library(image math)
target_link_libraries(lightwalk_image PRIVATE lightwalk_stb OpenEXR::OpenEXR PNG::PNG)

lightwalk_library(plot image)

lightwalk_library(scene image)
target_link_libraries(lightwalk_scene PRIVATE embree)
target_compile_definitions(lightwalk_scene PRIVATE EMBREE_MAJOR=${embree_VERSION_MAJOR})

lightwalk_library(load scene)
target_link_libraries(lightwalk_load PRIVATE lightwalk_stb tomlplusplus::tomlplusplus ${GLU_LIBRARY}
  ${UTF8PROC_LIBRARY} nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
target_include_directories(lightwalk_load SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${GLU_INCLUDE_DIR})

lightwalk_library(program load)
target_link_libraries(lightwalk_program PRIVATE CLI11::CLI11 ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_compile_definitions(lightwalk_program PRIVATE LIGHTWALK_VERSION="${PROJECT_VERSION}")

lightwalk_library(experiment plot program)
add_subdirectory(mpi)

# Each folder of tools/ is one program, lightwalk_FOLDER.
file(GLOB mains CONFIGURE_DEPENDS tools/*/main.cpp)
foreach(main IN LISTS mains)
  cmake_path(GET main PARENT_PATH folder)
  cmake_path(GET folder FILENAME tool)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(lightwalk_${tool} ${sources})
  target_link_libraries(lightwalk_${tool} PRIVATE lightwalk_program lightwalk_plot)
  install(TARGETS lightwalk_${tool} DESTINATION bin)
endforeach()
target_link_libraries(lightwalk_compare PRIVATE lightwalk_stb)
