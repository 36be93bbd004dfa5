#include "build/cache/raw_bytes.hpp"

#include <mutex>
#include <set>

namespace baker {

std::string_view interned(const std::string& name) {
    static std::mutex mutex;
    static std::set<std::string> names;
    const std::scoped_lock lock(mutex);
    return *names.insert(name).first;
}

}  // namespace baker
