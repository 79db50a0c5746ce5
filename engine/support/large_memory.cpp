#include "support/large_memory.hpp"

#include <new>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace vancura {
namespace {

#ifdef MADV_HUGEPAGE

constexpr std::size_t advised_page = std::size_t{2} << 20;

void advise_large_pages(void* start, std::size_t bytes) { madvise(start, bytes, MADV_HUGEPAGE); }

#else

constexpr std::size_t advised_page = 4096;

void advise_large_pages(void* /*start*/, std::size_t /*bytes*/) {}

#endif

#ifdef _WIN32

std::size_t installed_memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) ? status.ullTotalPhys : SIZE_MAX;
}

/// Succeeds only for a user who has the right to "Lock pages in memory".
bool enable_large_pages() {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_PRIVILEGES, &token)) return false;
    TOKEN_PRIVILEGES wanted{1, {{{}, SE_PRIVILEGE_ENABLED}}};
    const bool enabled =
        LookupPrivilegeValueA(nullptr, "SeLockMemoryPrivilege", &wanted.Privileges[0].Luid) &&
        AdjustTokenPrivileges(token, FALSE, &wanted, 0, nullptr, nullptr) && GetLastError() == ERROR_SUCCESS;
    CloseHandle(token);
    return enabled;
}

std::shared_ptr<void> map_pages(std::size_t bytes) {
    constexpr DWORD usual = MEM_RESERVE | MEM_COMMIT;
    void* start = nullptr;
    if (const std::size_t page = GetLargePageMinimum(); page != 0 && enable_large_pages()) {
        start = VirtualAlloc(nullptr, (bytes / page + 1) * page, usual | MEM_LARGE_PAGES, PAGE_READWRITE);
    }
    if (!start) start = VirtualAlloc(nullptr, bytes + 1, usual, PAGE_READWRITE);
    if (!start) return nullptr;
    return {start, [](void* pages) { VirtualFree(pages, 0, MEM_RELEASE); }};
}

#else

std::size_t installed_memory() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}

std::shared_ptr<void> map_pages(std::size_t bytes) {
    const std::size_t mapped = bytes + advised_page;
    void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return nullptr;
    const std::shared_ptr<void> mapping(start, [mapped](void* pages) { munmap(pages, mapped); });
    std::size_t space = mapped;
    std::align(advised_page, bytes, start, space);
    advise_large_pages(start, bytes);
    return {mapping, start};
}

#endif

}  // namespace

Result<LargeMemory> LargeMemory::allocate(std::size_t bytes) {
    const auto megabytes = [](std::size_t count) { return std::to_string(count >> 20) + " MB"; };
    if (const std::size_t installed = installed_memory(); bytes > installed) {
        return Error{"cannot allocate " + megabytes(bytes) + ": the machine has " + megabytes(installed)};
    }
    LargeMemory memory;
    memory.pages_ = map_pages(bytes);
    memory.bytes_ = bytes;
    if (!memory.pages_) return Error{"cannot allocate " + megabytes(bytes) + ": out of memory"};
    return memory;
}

void* allocate_on_large_pages(std::size_t bytes) {
    const std::size_t whole_pages = (bytes + advised_page - 1) / advised_page * advised_page;
    void* const start = operator new (whole_pages, std::align_val_t{advised_page});
    advise_large_pages(start, whole_pages);
    return start;
}

void free_large_pages(void* start) { operator delete (start, std::align_val_t{advised_page}); }

}  // namespace vancura
