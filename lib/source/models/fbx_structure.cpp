#include "source/models/fbx_structure.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/text.hpp"

namespace baker {
namespace {

struct FbxValue {
    std::string_view text;
    std::uint64_t id = 0;
};

struct FbxRecord {
    std::string_view name;
    std::vector<FbxValue> values;  ///< The first few.

    void add(const FbxValue& value) {
        if (values.size() < 4) values.push_back(value);
    }
};

/// The nodes of a file, and the links between them.
class FbxTree {
public:
    void add(const FbxRecord& record) {
        const std::vector<FbxValue>& values = record.values;
        if (record.name == "Model" && values.size() >= 2) {
            names_[values[0].id] = values[1].text;
            checkModelLimit(names_.size(), limit::prefabNodes, "nodes");
        }
        if (record.name != "C" || values.size() < 3 || values[0].text == "PP") return;
        const bool isToProperty = values[0].text == "OP" && values.size() > 3 && !values[3].text.empty();
        if (!isToProperty) children_[values[2].id].push_back(values[1].id);
    }

    void check() const {
        constexpr std::uint64_t root = 0;
        std::set<std::uint64_t> seen = {root};
        for (std::vector<std::pair<std::uint64_t, std::size_t>> pending = {{root, 0}}; !pending.empty();) {
            const auto [parent, depth] = pending.back();
            pending.pop_back();
            if (!children_.contains(parent)) continue;
            for (const std::uint64_t child : children_.at(parent)) {
                if (!names_.contains(child)) continue;
                checkNodeDepth(depth, nameOf(child));
                if (!seen.insert(child).second)
                    throw ModelError(
                        fmt::format("makes no sense: it names {} a second time; a node has one parent, once",
                                    nameOf(child)));
                pending.emplace_back(child, depth + 1);
            }
        }
    }

private:
    /// A binary file has "name\0\1Model", and a text file "Model::name".
    std::string nameOf(std::uint64_t node) const {
        std::string_view name = names_.at(node);
        if (constexpr std::string_view mark = "Model::"; name.starts_with(mark))
            name.remove_prefix(mark.size());
        return "the node " + printable(shortened(name.substr(0, name.find('\0'))));
    }

    std::map<std::uint64_t, std::string_view> names_;
    std::map<std::uint64_t, std::vector<std::uint64_t>> children_;
};

void checkRecordDepth(std::size_t depth) {
    checkModelLimit(depth, limit::nesting, "levels of nesting in its records");
}

class BinaryFbx {
public:
    BinaryFbx(std::string_view file, ModelBudget& budget) : file_(file), budget_(budget) {}

    void addRecordsTo(FbxTree& tree) {
        constexpr std::size_t magicBytes = 23;
        constexpr std::uint32_t firstWideVersion = 7500;
        take(magicBytes);
        const bool isWide = number<std::uint32_t>() >= firstWideVersion;
        const auto word = [&] { return isWide ? number<std::uint64_t>() : number<std::uint32_t>(); };
        std::vector<std::uint64_t> ends;  // The end offsets of the records that are open.
        while (offset_ < file_.size()) {
            while (!ends.empty() && offset_ >= ends.back()) ends.pop_back();
            const std::uint64_t end = word();
            if (end == 0 && ends.empty()) return;
            const std::uint64_t count = word();
            word();  // The bytes of the values.
            FbxRecord record{take(number<std::uint8_t>())};
            // A record of zeros closes a list.
            if (end == 0) continue;
            for (std::uint64_t i = 0; i < count; ++i) record.add(value());
            tree.add(record);
            ends.push_back(end);
            checkRecordDepth(ends.size());
        }
    }

private:
    std::string_view take(std::size_t size) {
        if (size > file_.size() - offset_) throw ModelError("makes no sense: it is cut short");
        return file_.substr(std::exchange(offset_, offset_ + size), size);
    }

    template <class Number>
    Number number() {
        return numberAt<Number>(take(sizeof(Number)), 0);
    }

    FbxValue value() {
        const char type = number<char>();
        if (type == 'L') return {.id = number<std::uint64_t>()};
        if (type == 'S' || type == 'R') return {take(number<std::uint32_t>())};
        for (const auto& [scalar, size] : {std::pair{'C', 1U}, {'Y', 2U}, {'I', 4U}, {'F', 4U}, {'D', 8U}}) {
            if (type == scalar) return {take(size).substr(0, 0)};
        }
        if (std::string_view("bcifld").find(type) == std::string_view::npos)
            throw ModelError(fmt::format("makes no sense: byte {} is no type of value", offset_ - 1));
        budget_.spend(number<std::uint32_t>(), sizeof(float));
        number<std::uint32_t>();  // Whether the array is compressed.
        take(number<std::uint32_t>());
        return {};
    }

    std::string_view file_;
    ModelBudget& budget_;
    std::size_t offset_ = 0;
};

/// Takes a string with its quotes, a word, or one mark. Empty at the end.
std::string_view takeFbxToken(std::string_view& text) {
    using namespace std::string_view_literals;
    constexpr std::string_view lineEnds = "\r\n\f\0"sv;
    constexpr std::string_view blanks = " \t,\r\n\f\0"sv;
    constexpr std::string_view wordEnds = "{}:;\" \t,\r\n\f\0"sv;
    const auto skipTo = [&](std::size_t end) { text.remove_prefix(std::min(end, text.size())); };
    skipTo(text.find_first_not_of(blanks));
    while (text.starts_with(';')) {
        skipTo(text.find_first_of(lineEnds));
        skipTo(text.find_first_not_of(blanks));
    }
    const std::size_t size = text.starts_with('"') ? std::min(text.find('"', 1), text.size()) + 1
                                                   : std::max<std::size_t>(text.find_first_of(wordEnds), 1);
    const std::string_view token = text.substr(0, size);
    skipTo(size);
    return token;
}

FbxValue textFbxValueOf(std::string_view token, ModelBudget& budget) {
    if (token.starts_with('"')) return {token.substr(1, token.size() - 2)};
    // An array starts with a star and its length.
    const bool isLength = token.starts_with('*');
    FbxValue value;
    std::from_chars(token.data() + (isLength ? 1 : 0), token.data() + token.size(), value.id);
    if (isLength) budget.spend(value.id, sizeof(float));
    return value;
}

void addTextRecords(std::string_view text, FbxTree& tree, ModelBudget& budget) {
    FbxRecord record;
    std::size_t depth = 0;
    for (std::string_view token = takeFbxToken(text); !token.empty();) {
        const std::string_view next = takeFbxToken(text);
        if (token == "{") {
            checkRecordDepth(++depth);
        } else if (token == "}") {
            depth -= depth > 0 ? 1 : 0;
        } else if (next == ":") {
            tree.add(std::exchange(record, {token}));
        } else if (token != ":") {
            record.add(textFbxValueOf(token, budget));
        }
        token = next;
    }
    tree.add(record);
}

}  // namespace

void checkFbxStructure(std::string_view file, ModelBudget& budget) {
    FbxTree tree;
    if (file.starts_with("Kaydara FBX Binary")) {
        BinaryFbx(file, budget).addRecordsTo(tree);
    } else {
        addTextRecords(file, tree, budget);
    }
    tree.check();
}

}  // namespace baker
