#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

#include "support/platform.hpp"

// The linker sets the size of the threads' stacks, and vancura.manifest makes UTF-8 the process's code page
// on Windows 10 and later.

namespace vancura {
namespace {

/// Empty if the text is not valid in that code page.
std::wstring decode_text(std::string_view text, UINT code_page) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size));
    return wide;
}

std::string encode_text(const std::wstring& wide, UINT code_page) {
    std::string text(4 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(code_page, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

/// The code page of programs without a manifest, such as Arena.
UINT system_code_page() {
    DWORD code_page = CP_ACP;
    GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER,
                   reinterpret_cast<LPWSTR>(&code_page), sizeof code_page / sizeof(WCHAR));
    return code_page;
}

/// Puts the console back as it was when the process ends, since the shell goes on using it.
class ConsoleSettings {
public:
    ConsoleSettings() {
        if (!GetConsoleMode(output_, &mode_)) return;
        code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleMode(output_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;
    ~ConsoleSettings() {
        if (code_page_ == 0) return;
        std::fflush(stdout);
        SetConsoleOutputCP(code_page_);
        SetConsoleMode(output_, mode_);
    }

private:
    HANDLE output_ = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode_ = 0;
    UINT code_page_ = 0;
};

}  // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    static const ConsoleSettings console;
    // In text mode a stray Ctrl-Z in a pipe would end the input.
    if (!_isatty(_fileno(stdin))) _setmode(_fileno(stdin), _O_BINARY);
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) arguments.push_back(encode_text(to_path(argv[i]).native(), CP_UTF8));
    return arguments;
}

bool output_is_abandoned() {
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD written = 0;
    return GetFileType(output) == FILE_TYPE_PIPE && !WriteFile(output, "", 0, &written, nullptr);
}

bool has_address_space(std::size_t bytes) {
    void* const start = VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
    return start != nullptr && VirtualFree(start, 0, MEM_RELEASE);
}

std::filesystem::path to_path(std::string_view name) {
    constexpr UINT latin_1 = 28591;  // in which any bytes are valid
    for (const UINT code_page : {UINT{CP_UTF8}, system_code_page(), latin_1}) {
        if (const std::wstring wide = decode_text(name, code_page); !wide.empty()) return wide;
    }
    return {};
}

std::string narrow_path(const std::filesystem::path& path) { return encode_text(path.native(), CP_ACP); }

}  // namespace vancura

#endif
