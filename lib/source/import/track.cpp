#include "source/import/track.hpp"

#include <fmt/format.h>
#include <boost/tokenizer.hpp>

#include <sstream>

#include "base/limits.hpp"
#include "base/numbers.hpp"

namespace baker {
namespace {

using Row = std::vector<std::string>;

char separatorOf(std::string_view firstLine) {
    for (const char separator : {';', '\t', ','}) {
        if (firstLine.find(separator) != std::string_view::npos) return separator;
    }
    return ' ';
}

/// Stops one past the limit.
Row cellsOf(const std::string& line, char separator) {
    Row cells;
    const boost::escaped_list_separator<char> csv("", std::string{separator}, "\"");
    for (const std::string& cell : boost::tokenizer(line, csv)) {
        if (separator != ' ' || !cell.empty()) cells.push_back(lowerCase(trimmed(cell)));
        if (cells.size() > limit::trackColumns) break;
    }
    return cells;
}

/// Whether a number's comma or point may part its thousands, as in "1,250". In "0,250" or "1,25" it cannot.
bool mayBeGrouped(std::string_view number) {
    number.remove_prefix(std::min(number.find_first_not_of("+-"), number.size()));
    const std::size_t mark = number.find_first_of(",.");
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number.front() != '0' &&
           number.find('e') == std::string_view::npos;
}

/// Finds the numbers that the rest of a log leaves open to two readings.
class DecimalMarks {
public:
    void note(const std::string& number, std::size_t line) {
        if (number.find_first_of(",.") == std::string::npos) return;
        Use& use = number.find(',') == std::string::npos ? point_ : comma_;
        if (!mayBeGrouped(number)) {
            use.isDecimal = true;
        } else if (use.firstDoubt.empty()) {
            use.firstDoubt = fmt::format(
                R"({}: "{}" is ambiguous: it may mean {} or {}; write numbers with a decimal point, and nothing between the thousands)",
                line, number, numberIn<double>(escaped(number, {{",", "."}})).value_or(0),
                escaped(number, {{",", ""}, {".", ""}}));
        }
    }

    /// A comma is decimal only where other numbers show that it is. A point is, unless they show that.
    std::string fault() const {
        if (!comma_.isDecimal) return comma_.firstDoubt;
        return point_.isDecimal && !comma_.firstDoubt.empty() ? comma_.firstDoubt : point_.firstDoubt;
    }

private:
    struct Use {
        bool isDecimal = false;
        std::string firstDoubt;
    };

    Use comma_, point_;
};

/// The layout that a log's first line shows.
class Columns {
public:
    explicit Columns(const std::string& firstLine) : separator_(separatorOf(firstLine)) {
        const Row cells = cellsOf(firstLine, separator_);
        count_ = cells.size();
        const auto x = std::ranges::find(cells, "x");
        const auto z = std::ranges::find(cells, "z");
        const bool namesBoth = x != cells.end() && z != cells.end();
        if (namesBoth) {
            x_ = static_cast<std::size_t>(x - cells.begin());
            z_ = static_cast<std::size_t>(z - cells.begin());
        }
        hasHeader_ = namesBoth && count_ <= limit::trackColumns;
    }

    bool hasHeader() const { return hasHeader_; }
    const DecimalMarks& marks() const { return marks_; }

    /// Adds the line's point, or gives what is wrong with it.
    std::string read(const std::string& line, std::size_t lineNumber, std::vector<Vec2>& points) {
        const Row cells = cellsOf(line, separator_);
        if (cells.size() > limit::trackColumns)
            return fmt::format("it has more than the limit of {} columns", grouped(limit::trackColumns));
        if (!hasHeader_ && count_ != 2)
            return fmt::format("it has {}; give two, or a first line that names \"x\" and \"z\"",
                               counted(count_, "column"));
        if (cells.size() != count_)
            return fmt::format("it has {}, but the first line has {}", counted(cells.size(), "column"),
                               count_);
        const std::optional<double> x =
            numberIn<double>(escaped(cells[x_], {{",", separator_ == ',' ? "," : "."}}));
        const std::optional<double> z =
            numberIn<double>(escaped(cells[z_], {{",", separator_ == ',' ? "," : "."}}));
        if (!x || !z)
            return fmt::format("\"{}\" is not a number{}", shortened(cells[x ? z_ : x_]),
                               points.empty() && !hasHeader_ ? R"(; a header must name "x" and "z")" : "");
        if (!isOnMap({*x, *z})) return "the point is more than 500,000 m from the origin";
        for (const std::size_t column : {x_, z_}) marks_.note(cells[column], lineNumber);
        points.push_back({*x, *z});
        return "";
    }

private:
    char separator_;
    std::size_t count_ = 0, x_ = 0, z_ = 1;
    bool hasHeader_ = false;
    DecimalMarks marks_;
};

}  // namespace

Track readTrack(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return {{}, "1: the file has a NUL byte, as UTF-16 does; save it as UTF-8"};
    std::istringstream lines(escaped(withoutByteOrderMark(text), {{"\r\n", "\n"}, {"\r", "\n"}}));
    Track track;
    std::optional<Columns> columns;
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.find_first_not_of(" \t,;") == std::string::npos || line.starts_with("# ")) continue;
        if (!columns && columns.emplace(line).hasHeader()) continue;
        if (const std::string fault = columns->read(line, number, track.points); !fault.empty())
            return {{}, fmt::format("{}: {}", number, fault)};
    }
    if (std::string fault = columns ? columns->marks().fault() : ""; !fault.empty())
        return {{}, std::move(fault)};
    return track;
}

}  // namespace baker
