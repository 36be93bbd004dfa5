// What the readers of all formats work with: a model's files, its budget, and the way that they fail.
#pragma once

#include <cstring>
#include <map>
#include <stdexcept>
#include <vector>

#include "base/limits.hpp"
#include "source/models/model_file.hpp"

namespace baker {

/// Its text goes on from "the model".
struct ModelError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws when a model has more than `most` of `what`, which is such as "nodes".
void checkModelLimit(std::size_t count, std::size_t most, std::string_view what);

/// Throws when `node`, which has `depth` nodes above it, is nested too deep.
void checkNodeDepth(std::size_t depth, std::string_view node);

/// A small file can name the same data many times, so memory is paid for before it is taken.
class ModelBudget {
public:
    /// Throws when `count` things of `bytesEach` do not fit.
    void spend(std::size_t count, std::size_t bytesEach = 1);

private:
    std::size_t left_ = limit::prefabBytes;
};

class ModelInput {
public:
    ModelInput(std::filesystem::path path, const FileSource& source, ModelLibrary& modelLibrary)
        : library(modelLibrary), path_(std::move(path)), source_(source) {}

    const std::filesystem::path& path() const { return path_; }

    /// Each file is fetched once.
    const std::optional<std::string>& read(const std::filesystem::path& path);

    /// Reads a file by the name that the model gives it, which may be a URI.
    const std::optional<std::string>& readNamed(const std::string& name);

    ModelLibrary& library;
    ModelBudget budget;
    std::vector<std::string> lacks;  ///< Each is such as "its materials, a.mtl".

private:
    std::filesystem::path path_;
    const FileSource& source_;
    std::map<std::filesystem::path, std::optional<std::string>> files_;
};

/// A little-endian number that lies within the bytes.
template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
    Number number{};
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

}  // namespace baker
