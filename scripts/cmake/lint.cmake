# The format check and the linters, as tests with the label "lint".
find_program(CLANG_FORMAT clang-format-14)
find_program(RUN_CLANG_TIDY run-clang-tidy-14)
find_program(SHELLCHECK shellcheck REQUIRED)
find_program(FLAKE8 flake8 REQUIRED)
find_program(MYPY mypy REQUIRED)

# Each release of LLVM formats differently and has other checks, so one is the judge.
if(CLANG_FORMAT AND RUN_CLANG_TIDY)
    add_test(NAME clang-format WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
        find cli lib samples tests -name node_modules -prune -o -regex ".*\\.\\([ch]\\(pp\\)?\\|cs\\)"
        -exec ${CLANG_FORMAT} --dry-run --Werror {} +)
    add_test(NAME clang-tidy WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
        ${RUN_CLANG_TIDY} -p ${PROJECT_BINARY_DIR} -quiet -extra-arg=-w
        "-header-filter=^${PROJECT_SOURCE_DIR}/(cli|lib|samples|tests)/")
    set_tests_properties(clang-format clang-tidy PROPERTIES LABELS lint)
    set_tests_properties(clang-tidy PROPERTIES RUN_SERIAL ON)
elseif(LANDBAKE_WERROR)
    message(FATAL_ERROR "CI needs clang-format and clang-tidy 14, which Debian 12 has")
else()
    # CTest lists a disabled test as not run.
    add_test(NAME clang-format-and-tidy-14 COMMAND false)
    set_tests_properties(clang-format-and-tidy-14 PROPERTIES LABELS lint DISABLED ON)
endif()

file(GLOB shell_scripts CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/scripts/* ${PROJECT_SOURCE_DIR}/scripts/*/*.bash ${PROJECT_SOURCE_DIR}/tests/*/*.sh)
add_test(NAME shellcheck WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${SHELLCHECK} --external-sources .ci/run tests/manual/bin/landbake ${shell_scripts})

add_test(NAME flake8 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${FLAKE8} --max-line-length 120 lib/bindings/unreal tests/engines)
# Only Unreal has the module `unreal`.
add_test(NAME mypy WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${MYPY} --strict --ignore-missing-imports --cache-dir /dev/null lib/bindings/unreal)

set(npm ${PROJECT_SOURCE_DIR}/tests/node_modules/.bin)
add_test(NAME prettier WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${npm}/prettier --check "lib/page/*/*.{css,html,js,mjs,ts}" "lib/bindings/generator/*" "lib/bindings/web/src/*"
    "scripts/manual/*.mjs" "tests/**/*.{mjs,ts}")
add_test(NAME eslint WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND
    ${npm}/eslint --config tests/eslint.config.mjs lib scripts tests)
add_test(NAME typescript WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/page)
add_test(NAME typescript-bindings WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/bindings)
add_test(NAME typescript-manual WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/manual)
# The web package's own sources need the generated ones, so scripts/web-package checks their types.
add_test(NAME typescript-web WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND ${npm}/tsc --project tests/web)

set_tests_properties(eslint flake8 mypy prettier shellcheck typescript typescript-bindings typescript-manual
                     typescript-web PROPERTIES LABELS lint)
