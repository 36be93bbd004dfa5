#include "source/edit/text/spacing.hpp"

#include <algorithm>

namespace baker {
namespace {

/// White space, from its last line end on.
std::string lastLineOf(std::string_view gap) {
    const std::size_t end = gap.find_last_of("\r\n");
    if (end == std::string_view::npos) return std::string(gap);
    return std::string(gap.substr(gap.substr(0, end + 1).ends_with("\r\n") ? end - 1 : end));
}

class ItemJoiner {
public:
    ItemJoiner(const ContainerText& container, const ItemSpacing& spacing)
        : container_(container), spacing_(spacing), isKept_(container.items.size()) {}

    std::string join(std::span<const NewItem> items, OrphanComments orphans) && {
        orphans_ = orphans;
        for (const NewItem& item : items) {
            if (item.old) isKept_[*item.old] = true;
        }
        text_ += container_.opener();
        addBlank(container_.head);
        for (std::size_t i = 0; i < items.size(); ++i) addItem(items[i], i == 0, items.subspan(i + 1));
        passRemovedBefore(isKept_.size());
        addBlank(container_.loose);
        if (text_.size() > 1)
            addGap(container_.items.empty() && !items.empty() ? spacing_.last : container_.gap);
        return std::move(text_) + container_.closer();
    }

private:
    void addBlank(std::string_view blank) {
        if (blank.empty()) return;
        if (isInComment_ && blank[0] != '\n' && blank[0] != '\r') text_ += spacing_.line;
        text_ += blank;
        const std::vector<CommentText> comments = commentsIn(blank);
        isInComment_ =
            !comments.empty() && comments.back().endsLine() && comments.back().text.end() == blank.end();
    }

    /// White space before a token, which must not land in a comment.
    void addGap(std::string_view gap) {
        const bool endsLine = lineEndsIn(gap) > 0;
        if (endsLine || isInComment_) onLine_ = 0;
        text_ += isInComment_ && !endsLine ? spacing_.line : gap;
        isInComment_ = false;
    }

    void addCommentsOf(const ItemText& item) {
        for (const std::string_view blank : {item.comments, item.colon, item.beforeComma, item.trail}) {
            for (const CommentText& comment : commentsIn(blank))
                addBlank(spacing_.line + std::string(comment.text));
        }
    }

    /// Keeps what must outlast the removed items just before this one. Gives the first line end among them.
    std::string_view passRemovedBefore(std::size_t index) {
        std::size_t first = index;
        while (first > 0 && !isKept_[first - 1]) --first;
        std::string_view lineGap;
        for (const ItemText& removed : std::span(container_.items).subspan(first, index - first)) {
            addBlank(removed.loose);
            if (orphans_ == OrphanComments::Kept) addCommentsOf(removed);
            if ((lineGap.empty() || !removed.loose.empty()) && lineEndsIn(removed.gap) > 0)
                lineGap = removed.gap;
        }
        return lineGap;
    }

    std::string_view freshGap(bool isFirst) const {
        if (isFirst) return spacing_.first;
        return onLine_ >= spacing_.perLine ? spacing_.line : spacing_.space;
    }

    void addLead(std::size_t index, bool isFirst) {
        const ItemText& item = container_.items[index];
        const std::size_t size = text_.size();
        const std::string_view inherited = passRemovedBefore(index);
        addBlank(item.loose);
        const bool followsComment = text_.size() > size;
        if (isFirst != (index == 0) && !followsComment) {
            addGap(freshGap(isFirst));
        } else {
            const bool inherits = item.loose.empty() && lineEndsIn(inherited) > lineEndsIn(item.gap);
            addGap(inherits ? inherited : item.gap);
        }
        text_ += item.comments;
    }

    /// Whether the first old member among these shares its line with the one before it.
    bool goesOnInLine(std::span<const NewItem> items) const {
        if (!container_.isObject) return false;
        const auto next =
            std::ranges::find_if(items, [](const NewItem& item) { return item.old.has_value(); });
        return next != items.end() && *next->old > 0 && lineEndsIn(container_.items[*next->old].gap) == 0;
    }

    void addItem(const NewItem& item, bool isFirst, std::span<const NewItem> rest) {
        const bool isLast = rest.empty();
        const ItemText old = item.old ? container_.items[*item.old] : ItemText{.colon = spacing_.colon};
        if (item.old) {
            addLead(*item.old, isFirst);
        } else {
            addGap(!isFirst && goesOnInLine(rest) ? spacing_.space : freshGap(isFirst));
        }
        ++onLine_;
        if (container_.isObject) text_.append(item.key).append(old.colon);
        text_ += item.value;
        if (!isLast || !commentsIn(old.beforeComma).empty()) text_ += old.beforeComma;
        if (!isLast) text_ += ',';
        addBlank(old.trail);
    }

    const ContainerText& container_;
    const ItemSpacing& spacing_;
    OrphanComments orphans_ = OrphanComments::Removed;
    std::vector<bool> isKept_;
    std::string text_;
    std::size_t onLine_ = 0;    ///< Items.
    bool isInComment_ = false;  ///< The text ends in a comment that runs to the end of the line.
};

}  // namespace

ItemSpacing ItemSpacing::inBlock(std::string_view indentStep) const {
    const std::string inner = line + std::string(indentStep);
    return {.first = inner, .last = line, .space = space, .colon = colon, .line = inner, .perLine = 1};
}

ItemSpacing spacingOf(const ContainerText& container, const ItemSpacing& outer) {
    ItemSpacing spacing = outer.inLine();
    if (container.items.empty()) return spacing;
    const ItemText& first = container.items.front();
    spacing.first = lastLineOf(first.gap);
    spacing.last = lastLineOf(container.gap);
    if (container.isObject && commentsIn(first.colon).empty() && lineEndsIn(first.colon) == 0) {
        spacing.colon = first.colon;
        spacing.space = first.colon.ends_with(':') ? "" : " ";
    }
    std::size_t onLine = 0;
    std::size_t mostOnLine = 0;
    std::string_view lineGap;
    for (const ItemText& item : container.items) {
        if (lineEndsIn(item.gap) > 0) {
            lineGap = item.gap;
            onLine = 0;
        } else if (&item != &first) {
            spacing.space = item.gap.substr(0, 1);
        }
        mostOnLine = std::max(mostOnLine, ++onLine);
    }
    if (lineGap.empty()) return spacing;
    spacing.line = lastLineOf(lineGap);
    // Rows of points are a layout, but two members on a line are no reason to put a third beside another.
    spacing.perLine = container.isObject ? 1 : mostOnLine;
    return spacing;
}

std::string withItems(const ContainerText& container, std::span<const NewItem> items,
                      const ItemSpacing& spacing, OrphanComments orphans) {
    return ItemJoiner(container, spacing).join(items, orphans);
}

}  // namespace baker
