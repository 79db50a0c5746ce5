#include "support/file_lock.hpp"

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

#include <cerrno>
#include <system_error>

#include "support/text.hpp"

namespace vancura {

Result<FileLock> FileLock::take(const std::filesystem::path& path) {
#ifdef _WIN32
    std::FILE* const file = _wfsopen(path.c_str(), L"a", _SH_DENYRW);
#else
    std::FILE* const file = std::fopen(path.c_str(), "a+");
#endif
    if (!file) {
        const std::string cause = to_lower(std::generic_category().message(errno));
        return Error{"cannot take the lock " + quote(path.string()) + ": " + cause};
    }
    const FileLock lock(file);
#ifndef _WIN32
    if (flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return Error{"another process holds the lock " + quote(path.string())};
#endif
    return lock;
}

}  // namespace vancura
