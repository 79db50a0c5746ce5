# Writes OUTPUT, a C++ source in which FUNCTION of NAMESPACE returns the file INPUT. Run it with `cmake -P`.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE "${OUTPUT}" "#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace vancura::${NAMESPACE} {
std::string_view ${FUNCTION}() {
    static constexpr char bytes[] = \"${escaped}\";
    return {bytes, sizeof bytes - 1};
}
}
")
