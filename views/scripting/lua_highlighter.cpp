#include "views/scripting/lua_highlighter.h"

#include "views/theme/theme.h"

#include <QRegularExpression>

namespace hardstart {
namespace {

constexpr QColor commentColour{0x7a, 0x88, 0xa3};
constexpr QColor numberColour{0xd7, 0xa8, 0xff};

} // namespace

int LuaHighlighter::colourLongBracket(const QString &text, int start, int searchFrom, int state)
{
    const QString closing = ']' + QString(state / 2, '=') + ']';
    const qsizetype found = text.indexOf(closing, searchFrom);
    const int end = static_cast<int>(found < 0 ? text.size() : found + closing.size());
    setFormat(start, end - start, state % 2 == 1 ? commentColour : theme::good);
    setCurrentBlockState(found < 0 ? state : -1);
    return end;
}

void LuaHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression token(
        R"((?<long>(?<dashes>--)?\[(?<level>=*)\[)|(?<comment>--.*)|(?<string>"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?))"
        R"(|(?<number>\b\d(?:[eE][-+]|[\w.])*)|\.\.|[.:]\s*[A-Za-z_]\w*)"
        R"(|\b(?<keyword>and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b)"
        R"(|\b(?<given>ship|part|memory|dt|print|warn|math|string|table|pairs|ipairs)\b)");
    const std::array<std::pair<const char *, QColor>, 5> colours{{{"comment", commentColour},
                                                                  {"string", theme::good},
                                                                  {"number", numberColour},
                                                                  {"keyword", theme::accent},
                                                                  {"given", theme::info}}};

    setCurrentBlockState(-1);
    int at = previousBlockState() < 0 ? 0 : colourLongBracket(text, 0, 0, previousBlockState());
    for (auto match = token.match(text, at); match.hasMatch(); match = token.match(text, at)) {
        const int start = static_cast<int>(match.capturedStart());
        at = static_cast<int>(match.capturedEnd());
        for (const auto &[group, colour] : colours) {
            if (match.capturedLength(QString(group)) > 0)
                setFormat(start, at - start, colour);
        }
        if (match.capturedLength(u"long") > 0) {
            const auto state =
                2 * match.capturedLength(u"level") + match.capturedLength(u"dashes") / 2;
            at = colourLongBracket(text, start, at, static_cast<int>(state));
        }
    }
}

} // namespace hardstart
