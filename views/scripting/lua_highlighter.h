#pragma once

#include <QSyntaxHighlighter>

namespace hardstart {

/// Colours Lua's keywords, numbers, strings and comments, and the names that the game gives.
class LuaHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;

private:
    /// Colours a long string or comment from `start`, and gives where it ends. A block's state is
    /// twice the level of the bracket that is open at its end, plus one for a comment.
    int colourLongBracket(const QString &text, int start, int searchFrom, int state);
};

} // namespace hardstart
