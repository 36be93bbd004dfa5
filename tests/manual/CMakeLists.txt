add_test(NAME manual COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/manual.test.mjs)
add_test(NAME manual-checks COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/checks.test.mjs)
# The API's page is checked by bindings-are-fresh.
add_test(NAME manual-is-fresh COMMAND node scripts/manual/write.mjs --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(manual manual-checks manual-is-fresh PROPERTIES TIMEOUT 600
    ENVIRONMENT "LANDBAKE=$<TARGET_FILE:landbake>;LANDBAKE_BUILD=${PROJECT_BINARY_DIR}")
