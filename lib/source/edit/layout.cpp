#include "source/edit/layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "source/edit/rewrite.hpp"
#include "source/reader/json/parser.hpp"

namespace baker {
namespace {

/// Whether it is empty or an array of plain values, such as a point, and has no comment.
bool staysOnOneLine(const ContainerText& container) {
    const auto hasComment = [](std::string_view blank) { return blank.find('/') != std::string_view::npos; };
    const auto isPlain = [&](const ItemText& item) {
        return item.key.empty() && !isContainerText(item.value) &&
               std::ranges::none_of(std::array{item.loose, item.comments, item.beforeComma, item.trail},
                                    hasComment);
    };
    return container.head.empty() && container.loose.empty() && std::ranges::all_of(container.items, isPlain);
}

class LayoutWriter {
public:
    explicit LayoutWriter(const FileText& file) : file_(file) {}

    std::string write() && {
        addCommentLines(file_.before);
        startLine(file_.before.substr(file_.before.find_last_not_of(" \t\r\n") + 1));
        addValue(file_.value);
        mayTrail_ = true;
        addTrail(file_.after);
        return std::string(file_.mark).append(text_).append(file_.lineEnd);
    }

private:
    /// `gap` is the white space that stood here. An empty line in it is kept, but not after a bracket.
    void startLine(std::string_view gap) {
        if (!text_.empty()) text_ += file_.lineEnd;
        if (!isAtTop_ && lineEndsIn(gap) > 1) text_ += file_.lineEnd;
        text_.append(2 * depth_, ' ');
        isAtTop_ = mayTrail_ = false;
    }

    void addComment(const CommentText& comment) {
        text_ += escaped(trimmed(comment.text),
                         {{"\r\n", file_.lineEnd}, {"\n", file_.lineEnd}, {"\r", file_.lineEnd}});
        mayTrail_ &= !comment.endsLine();
    }

    /// `gap` stands for what is before the first.
    void addCommentLines(std::string_view blank, std::optional<std::string_view> gap = {}) {
        for (const CommentText& comment : commentsIn(blank)) {
            startLine(std::exchange(gap, std::nullopt).value_or(comment.gap));
            addComment(comment);
        }
    }

    void addTrail(std::string_view blank) {
        for (const CommentText& comment : commentsIn(blank)) {
            if (!mayTrail_ || lineEndsIn(comment.gap) > 0) {
                startLine(comment.gap);
            } else {
                text_ += ' ';
            }
            addComment(comment);
        }
    }

    void addItem(const ItemText& item, bool isLast) {
        addCommentLines(item.loose);
        addCommentLines(item.comments, item.gap);
        const std::size_t size = text_.size();
        addCommentLines(item.colon, item.comments.empty() ? item.gap : "");
        startLine(item.comments.empty() && text_.size() == size ? item.gap : "");
        if (!item.key.empty()) text_.append(item.key).append(": ");
        addValue(item.value);
        if (!isLast) text_ += ',';
        mayTrail_ = true;
        addTrail(item.beforeComma);
        addTrail(item.trail);
    }

    void addBlock(const ContainerText& container) {
        ++depth_;
        isAtTop_ = mayTrail_ = true;
        addTrail(container.head);
        for (const ItemText& item : container.items) addItem(item, &item == &container.items.back());
        addCommentLines(container.loose);
        --depth_;
        startLine("");
    }

    void addValue(std::string_view value) {
        if (!isContainerText(value)) {
            text_ += value;
            return;
        }
        const ContainerText container = containerOf(value);
        text_ += container.opener();
        if (staysOnOneLine(container)) {
            for (const ItemText& item : container.items)
                text_.append(&item == container.items.data() ? "" : ", ").append(item.value);
        } else {
            addBlock(container);
        }
        text_ += container.closer();
    }

    const FileText& file_;
    std::string text_;
    std::size_t depth_ = 0;
    bool isAtTop_ = true;    ///< The file, object or array has no line yet.
    bool mayTrail_ = false;  ///< The line has a value or a bracket, and room for a comment after it.
};

}  // namespace

std::string formatted(std::string_view text) {
    Diagnostics ignored;
    if (!parseJson(withoutByteOrderMark(text), ignored))
        throw EditRefused("the file cannot be read as JSON, so it cannot be laid out until it is mended");
    return laidOut(FileText(text));
}

std::string laidOut(const FileText& file) { return LayoutWriter(file).write(); }

}  // namespace baker
