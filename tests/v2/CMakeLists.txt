# Files as they were written when version 2 of the .land and of the save was new. They never change.
add_executable(v2_resume resume.cpp)
target_link_libraries(v2_resume PRIVATE landbake::shared)
add_test(NAME v2 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/open.sh $<TARGET_FILE:landbake> $<TARGET_FILE:v2_resume>)
