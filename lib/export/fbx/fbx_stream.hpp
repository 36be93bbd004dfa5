// The container of binary FBX 7.4: a tree of named records, each with a list of typed values.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace baker {

class FbxStream {
public:
    static constexpr std::int32_t version = 7400;

    FbxStream();

    /// Starts a record. Those that follow are its children, until `close`.
    template <class... Values>
    void open(std::string_view name, const Values&... values) {
        const std::size_t first = beginRecord(name, sizeof...(values));
        (put(values), ...);
        endValues(first);
    }
    void close();

    /// A record with no children.
    template <class... Values>
    void leaf(std::string_view name, const Values&... values) {
        open(name, values...);
        endRecord();
    }

    /// The records that say who wrote the file, and when: always at the same moment, so that the bytes
    /// repeat.
    void putIdentity(std::string_view creator);

    std::string finish() &&;

private:
    std::size_t beginRecord(std::string_view name, std::size_t valueCount);
    void endValues(std::size_t first);
    void endRecord();
    void put(std::int32_t value);
    void put(std::int64_t value);
    void put(double value);
    void put(std::string_view text);
    void put(const std::vector<std::int32_t>& values);
    void put(const std::vector<double>& values);

    std::string bytes_;
    std::vector<std::size_t> openRecords_;  ///< Where each starts.
};

}  // namespace baker
