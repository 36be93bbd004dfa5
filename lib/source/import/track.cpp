#include "source/import/track.hpp"

#include <fmt/format.h>
#include <boost/tokenizer.hpp>

#include <map>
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
        if (separator != ' ' || !cell.empty()) cells.emplace_back(trimmed(cell));
        if (cells.size() > limit::trackColumns) break;
    }
    return cells;
}

/// Whether a number's comma or point may part its thousands, as in "1,250". In "0,250" or "1,25" it cannot.
bool mayBeGrouped(std::string_view number) {
    number.remove_prefix(std::min(number.find_first_not_of("+-"), number.size()));
    const std::size_t mark = number.find_first_of(",.");
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number.front() != '0' &&
           number.find_first_of("eE") == std::string_view::npos;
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

std::optional<std::size_t> columnNamed(std::string_view name, const Row& header) {
    const auto cell = std::ranges::find(header, name, lowerCase);
    return cell == header.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(cell - header.begin()));
}

std::optional<double> numberInCell(const std::string& cell, char separator) {
    return numberIn<double>(escaped(cell, {{",", separator == ',' ? "," : "."}}));
}

/// Sorts the rows of a log by ship.
class ShipColumns {
public:
    /// Nothing for a log that cannot be played.
    static std::optional<ShipColumns> of(const Row& header, const Row& firstRow, char separator) {
        const auto ofNumbers = [&](std::string_view name) {
            const std::optional<std::size_t> column = columnNamed(name, header);
            return column && numberInCell(firstRow[*column], separator) ? column : std::nullopt;
        };
        const std::optional<std::size_t> time = ofNumbers("time");
        const std::optional<std::size_t> ship = columnNamed("ship", header);
        if (!time || !ship) return std::nullopt;
        ShipColumns columns;
        columns.separator_ = separator;
        columns.time_ = *time;
        columns.ship_ = *ship;
        columns.heading_ = ofNumbers("heading");
        columns.radius_ = ofNumbers("radius");
        return columns;
    }

    /// Adds the row's fix, or gives what is wrong with it.
    std::string read(const Row& cells, Vec2 at, std::vector<ShipLog>& ships) {
        constexpr std::size_t mostShips = 10'000;
        std::string fault;
        const auto number = [&](std::optional<std::size_t> column, const char* name, Interval range) {
            if (!column) return std::optional<double>();
            const std::optional<double> value = numberInCell(cells[*column], separator_);
            if (!value || !range.has(*value)) {
                fault = fmt::format(R"(the {} is "{}", but it must be a number from {} to {})", name,
                                    shortened(cells[*column]), range.least, range.most);
            }
            return value;
        };
        const ShipFix fix{number(time_, "time", {-1e11, 1e11}).value_or(0), at,
                          number(heading_, "heading", {-1e6, 1e6})};
        const double radius = number(radius_, "radius", {0, 1e4}).value_or(0);
        if (!fault.empty()) return fault;
        const auto [place, isNew] = places_.try_emplace(cells[ship_], ships.size());
        if (places_.size() > mostShips)
            return fmt::format("the log has more than the limit of {} ships", grouped(mostShips));
        if (isNew) ships.push_back({cells[ship_], radius});
        ships[place->second].fixes.push_back(fix);
        return "";
    }

private:
    char separator_ = ',';
    std::size_t time_ = 0, ship_ = 0;
    std::optional<std::size_t> heading_, radius_;
    std::map<std::string, std::size_t> places_;
};

/// Of several at one time, the first in the file stays.
void putInOrder(std::vector<ShipFix>& fixes) {
    std::ranges::stable_sort(fixes, {}, &ShipFix::time);
    const auto areAtOnce = [](const ShipFix& a, const ShipFix& b) { return a.time == b.time; };
    fixes.erase(std::unique(fixes.begin(), fixes.end(), areAtOnce), fixes.end());
}

/// The layout that a log's first line shows.
class Columns {
public:
    explicit Columns(const std::string& firstLine)
        : separator_(separatorOf(firstLine)),
          header_(cellsOf(firstLine, separator_)),
          count_(header_.size()) {
        const std::optional<std::size_t> x = columnNamed("x", header_);
        const std::optional<std::size_t> z = columnNamed("z", header_);
        if (x && z) {
            x_ = *x;
            z_ = *z;
        }
        hasHeader_ = x && z && count_ <= limit::trackColumns;
    }

    bool hasHeader() const { return hasHeader_; }
    const DecimalMarks& marks() const { return marks_; }

    /// Adds the line's point, or gives what is wrong with it.
    std::string read(const std::string& line, std::size_t lineNumber, Track& track) {
        const Row cells = cellsOf(line, separator_);
        if (cells.size() > limit::trackColumns)
            return fmt::format("it has more than the limit of {} columns", grouped(limit::trackColumns));
        if (!hasHeader_ && count_ != 2)
            return fmt::format("it has {}; give two, or a first line that names \"x\" and \"z\"",
                               counted(count_, "column"));
        if (cells.size() != count_)
            return fmt::format("it has {}, but the first line has {}", counted(cells.size(), "column"),
                               count_);
        const std::optional<double> x = numberInCell(cells[x_], separator_);
        const std::optional<double> z = numberInCell(cells[z_], separator_);
        if (!x || !z)
            return fmt::format(
                "\"{}\" is not a number{}", shortened(cells[x ? z_ : x_]),
                track.points.empty() && !hasHeader_ ? R"(; a header must name "x" and "z")" : "");
        if (!isOnMap({*x, *z})) return "the point is more than 500,000 m from the origin";
        for (const std::size_t column : {x_, z_}) marks_.note(cells[column], lineNumber);
        if (hasHeader_ && track.points.empty()) ships_ = ShipColumns::of(header_, cells, separator_);
        track.points.push_back({*x, *z});
        return ships_ ? ships_->read(cells, {*x, *z}, track.ships) : "";
    }

private:
    char separator_;
    Row header_;
    std::size_t count_ = 0, x_ = 0, z_ = 1;
    bool hasHeader_ = false;
    DecimalMarks marks_;
    std::optional<ShipColumns> ships_;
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
        if (const std::string fault = columns->read(line, number, track); !fault.empty())
            return {{}, fmt::format("{}: {}", number, fault)};
    }
    if (std::string fault = columns ? columns->marks().fault() : ""; !fault.empty())
        return {{}, std::move(fault)};
    for (ShipLog& ship : track.ships) putInOrder(ship.fixes);
    return track;
}

}  // namespace baker
