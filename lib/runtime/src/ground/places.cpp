// SPDX-License-Identifier: MIT
// All the places where a building fits, 32 cells at a time.
#include <cstring>

#include "ground/site_state.hpp"

namespace landbake {
namespace {

/// A bit for each of a chunk's row of slopes that is at most `most`.
std::uint32_t bitsAtMost(std::uint32_t most, const std::uint8_t* slopes) {
    constexpr std::uint64_t ones = 0x0101'0101'0101'0101, tops = 0x80 * ones;
    std::uint32_t bits = 0;
    for (std::uint32_t first = 0; first < 32; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, slopes + first, sizeof eight);
        // A byte keeps its top bit unless it has to borrow. The product gathers those bits in the highest
        // byte.
        const std::uint64_t kept = ((most * ones | tops) - eight) & tops;
        bits |= static_cast<std::uint32_t>(kept * 0x0002'0408'1020'4081 >> 56U) << first;
    }
    return bits;
}

/// The least column from `low` to `high` for which `test` fails, where it holds up to there.
template <class Test>
std::int64_t firstFailing(std::int64_t low, std::int64_t high, Test test) {
    while (low < high) {
        const std::int64_t middle = low + (high - low) / 2;
        if (test(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void setBits(detail::Buffer<std::uint32_t>& words, std::int64_t begin, std::int64_t end) {
    for (; begin < end; begin += 32 - begin % 32) {
        const std::uint64_t run = (std::uint64_t{1} << std::min<std::int64_t>(end - begin, 32)) - 1;
        words[static_cast<std::size_t>(begin / 32)] |= static_cast<std::uint32_t>(run << (begin % 32));
    }
}

}  // namespace

void Site::State::findFreeCells(std::uint32_t maxSlope) {
    using detail::chunkSide;
    const std::size_t stride = wordsInRow();
    for (std::int64_t top = 0; top < cells.rows(); top += chunkSide) {
        for (std::int64_t column = 0; column < cells.columns(); column += chunkSide) {
            const detail::ChunkRecord* chunk = cells.chunkAt(column, top);
            std::size_t word = wordAt(column, top);
            for (std::size_t cell = 0; cell < detail::chunkCells; cell += chunkSide, word += stride)
                places[word] =
                    chunk == nullptr ? 0 : bitsAtMost(maxSlope, &chunk->slopes[cell]) & ~occupied[word];
        }
    }
}

/// Keeps the cells from which a box of this size is all free.
void Site::State::keepWhereFits(const detail::CellBox& box) {
    const std::size_t stride = wordsInRow();
    const std::size_t count = places.size();
    std::uint32_t* words = places.begin();
    // Each pass lengthens the runs that a bit stands for, by as much as they are long.
    for (std::int64_t run = 1; run < box.width; run *= 2) {
        const auto shift = static_cast<std::uint32_t>(std::min(run, box.width - run));
        for (std::uint32_t* row = words; row != words + count; row += stride) {
            for (std::size_t i = 0; i + 1 < stride; ++i)
                row[i] &= row[i] >> shift | row[i + 1] << (32 - shift);
            row[stride - 1] &= row[stride - 1] >> shift;
        }
    }
    for (std::int64_t run = 1; run < box.depth; run *= 2) {
        const std::size_t ahead =
            std::min(count, stride * static_cast<std::size_t>(std::min(run, box.depth - run)));
        for (std::size_t i = 0; i + ahead < count; ++i) words[i] &= words[i + ahead];
        std::fill(words + count - ahead, words + count, 0U);
    }
}

void Site::State::keepWhereSupported(const detail::BuildingTypeRecord& type, const detail::CellBox& box) {
    for (std::int64_t row = 0; row < cells.rows(); ++row) {
        std::fill(rowMask.begin(), rowMask.end(), 0U);
        for (const Building other : buildings) {
            if (other.type != type.needs) continue;
            const detail::CellBox support = boxOf(other);
            const auto isNear = [&](std::int64_t column) {
                return areWithin(type.within, {column, row, box.width, box.depth}, support);
            };
            const std::int64_t nearest =
                std::clamp<std::int64_t>(support.x + (support.width - box.width) / 2, 0, cells.columns() - 1);
            if (!isNear(nearest)) continue;
            setBits(rowMask, firstFailing(0, nearest, [&](std::int64_t column) { return !isNear(column); }),
                    firstFailing(nearest, cells.columns(), isNear));
        }
        for (std::size_t i = 0; i < wordsInRow(); ++i) places[wordAt(0, row) + i] &= rowMask[i];
    }
}

Result<CellSet> Site::places(std::uint32_t type, std::uint32_t rotation, Fit worst) noexcept {
    State& state = *state_;
    const Result<detail::Footprint> footprint = detail::footprintOf(*state.tables, {type, {}, rotation});
    if (!footprint) return {.status = footprint.status};
    if (!state.places.growTo(state.occupied.size()) || !state.rowMask.growTo(state.wordsInRow()))
        return {.status = Status::OutOfMemory};
    state.findFreeCells(footprint->type->maxSlope);
    state.keepWhereFits(footprint->cells);
    if (footprint->type->needs != 0 && worst == Fit::Allowed)
        state.keepWhereSupported(*footprint->type, footprint->cells);
    return {{state.grid.first(), state.wordsInRow(), state.places.span()}};
}

}  // namespace landbake
