cmake_minimum_required(VERSION 3.25)
project(OwnModel LANGUAGES C CXX)

find_package(turnscope 0.1 REQUIRED)
add_executable(own-model main.cpp)
target_link_libraries(own-model PRIVATE turnscope::core)
