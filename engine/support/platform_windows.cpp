#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>
#include <winternl.h>

#include <cstdio>
#include <memory>

#include "support/platform.hpp"

// vancura.manifest makes UTF-8 the process's code page on Windows 10 and later.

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

unsigned __stdcall enter_thread(void* job) noexcept {
    (*static_cast<std::function<void()>*>(job))();
    return 0;
}

}  // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    static const ConsoleSettings console;
    // In text mode a stray Ctrl-Z in a pipe would end the input.
    if (!_isatty(_fileno(stdin))) _setmode(_fileno(stdin), _O_BINARY);
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) arguments.push_back(encode_text(to_path(argv[i]).native(), CP_UTF8));
    return arguments;
}

std::function<void()> start_system_thread(std::function<void()> job, std::size_t stack_bytes) {
    using Job = std::function<void()>;
    const auto thread = std::make_shared<std::pair<HANDLE, Job>>(nullptr, std::move(job));
    Job join = [thread] {
        WaitForSingleObject(thread->first, INFINITE);
        CloseHandle(thread->first);
    };
    thread->first =
        reinterpret_cast<HANDLE>(_beginthreadex(nullptr, static_cast<unsigned>(stack_bytes), enter_thread,
                                                &thread->second, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
    return thread->first != nullptr ? std::move(join) : Job();
}

bool output_is_abandoned() {
    // A write of no bytes would tell too, but a reader that is still there can take it for the end.
    constexpr ULONG closing_state = 4;
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    IO_STATUS_BLOCK status{};
    FILE_PIPE_LOCAL_INFORMATION pipe{};
    return GetFileType(output) == FILE_TYPE_PIPE &&
           NtQueryInformationFile(output, &status, &pipe, sizeof pipe, FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == closing_state;
}

bool has_address_space(std::size_t bytes) {
    void* const start = VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
    return start != nullptr && VirtualFree(start, 0, MEM_RELEASE);
}

void flush_to_disk(const std::filesystem::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return;
    FlushFileBuffers(file);
    CloseHandle(file);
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
