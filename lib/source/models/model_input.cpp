#include "source/models/model_input.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/files.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (; !uri.empty(); uri.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool isEscape = uri.size() >= 3 && uri[0] == '%' &&
                              std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
        text += isEscape ? static_cast<char>(byte) : uri[0];
        if (isEscape) uri.remove_prefix(2);
    }
    return text;
}

}  // namespace

void checkModelLimit(std::size_t count, std::size_t most, std::string_view what) {
    if (count > most) throw ModelError(fmt::format("has more than the limit of {} {}", grouped(most), what));
}

void checkNodeDepth(std::size_t depth, std::string_view node) {
    if (depth >= limit::prefabNesting)
        throw ModelError(fmt::format("has nodes nested more than the limit of {} deep, at {}",
                                     limit::prefabNesting, node));
}

void ModelBudget::spend(std::size_t count, std::size_t bytesEach) {
    if (bytesEach > 0 && count > left_ / bytesEach)
        throw ModelError(fmt::format("has more than the limit of {} GiB of data, once decoded",
                                     limit::prefabBytes >> 30U));
    left_ -= count * bytesEach;
}

const std::optional<std::string>& ModelInput::read(const std::filesystem::path& path) {
    const auto [file, isNew] =
        files_.try_emplace(pathOf(escaped(path.string(), {{"\\", "/"}})).lexically_normal());
    // The system would end the path at a NUL, and so open another file than the one that was checked.
    if (isNew && path.string().find('\0') == std::string::npos) file->second = source_(file->first);
    if (isNew && file->second) budget.spend(file->second->size());
    return file->second;
}

const std::optional<std::string>& ModelInput::readNamed(const std::string& name) {
    const auto beside = [&](const std::string& text) -> const std::optional<std::string>& {
        // A path from the artist's machine means the file of that name beside the model.
        const std::filesystem::path given = pathOf(escaped(text, {{"\\", "/"}}));
        const bool isElsewhere = given.has_root_directory() || text.find(':') != std::string::npos;
        return read(path_.parent_path() / (isElsewhere ? given.filename() : given));
    };
    const std::optional<std::string>& bytes = beside(name);
    return bytes ? bytes : beside(percentDecoded(name));
}

}  // namespace baker
