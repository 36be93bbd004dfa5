# The format check and the linters, as tests with the label "lint".
find_program(CLANG_FORMAT clang-format REQUIRED)
find_program(RUN_CLANG_TIDY run-clang-tidy REQUIRED)
find_program(SHELLCHECK shellcheck REQUIRED)

add_test(NAME clang-format WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    find cli lib samples tests -name node_modules -prune -o -regex ".*\\.\\([ch]\\(pp\\)?\\|cs\\)"
    -exec ${CLANG_FORMAT} --dry-run --Werror {} +)
add_test(NAME clang-tidy WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${RUN_CLANG_TIDY} -p ${PROJECT_BINARY_DIR} -quiet -extra-arg=-w
    "-header-filter=^${PROJECT_SOURCE_DIR}/(cli|lib|samples|tests)/")
add_test(NAME shellcheck WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${SHELLCHECK} --external-sources .ci/run scripts/bench scripts/bindings scripts/completion/landbake.bash
    scripts/fuzz scripts/landbake scripts/package scripts/platforms.sh scripts/setup.sh scripts/test
    scripts/unity-package scripts/windows-libraries.sh tests/programs/surface.sh tests/v1/commands.sh)

set(npm ${PROJECT_SOURCE_DIR}/tests/node_modules/.bin)
add_test(NAME prettier WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${npm}/prettier --check "lib/page/web/*.{css,html,js,mjs,ts}" "lib/bindings/generator/*" "tests/**/*.mjs")
add_test(NAME eslint WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${npm}/eslint --config tests/eslint.config.mjs lib tests)
add_test(NAME typescript WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/page)
add_test(NAME typescript-bindings WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/bindings)

set_tests_properties(clang-format clang-tidy eslint prettier shellcheck typescript typescript-bindings
    PROPERTIES LABELS lint)
set_tests_properties(clang-tidy PROPERTIES RUN_SERIAL ON)
