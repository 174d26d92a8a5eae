#include "core/scripting/scope.h"

#include "core/base/names.h"
#include "core/scripting/lua.h"

#include <QCoreApplication>

namespace hardstart::scripting {
namespace {

struct ScopeText {
    Q_DECLARE_TR_FUNCTIONS(Scope)
};

} // namespace

Argument::operator bool() const
{
    return !lua_isnoneornil(m_lua, m_place);
}

bool Argument::isFlag() const
{
    return lua_isboolean(m_lua, m_place);
}

bool Argument::isText() const
{
    return lua_type(m_lua, m_place) == LUA_TSTRING;
}

bool Argument::isTable() const
{
    return lua_istable(m_lua, m_place);
}

double Argument::number(double minimum, double maximum) const
{
    if (lua_type(m_lua, m_place) != LUA_TNUMBER)
        failAsNot(ScopeText::tr("a number"));
    const double value = lua_tonumber(m_lua, m_place);
    if (std::isnan(value))
        fail(ScopeText::tr("it is NaN, as comes of 0/0 or the root of a negative number"));
    if (value < minimum || value > maximum)
        fail(
            ScopeText::tr("%1 is out of range; use %2 to %3").arg(value).arg(minimum).arg(maximum));
    return value + 0.0; // -0 would not come back from a file
}

bool Argument::flag() const
{
    if (!isFlag())
        failAsNot(ScopeText::tr("true or false"));
    return lua_toboolean(m_lua, m_place) != 0;
}

QString Argument::text() const
{
    if (!isText())
        failAsNot(ScopeText::tr("a string"));
    return toText(wordAt(m_lua, m_place));
}

Handle Argument::handle(int kind) const
{
    const Handle found = handleAt(m_lua, m_place);
    if (found.kind != kind)
        fail(ScopeText::tr("it is the wrong kind of thing"));
    return found;
}

void Argument::forFields(std::span<const std::string_view> keys,
                         const std::function<void(int, const Argument &)> &take) const
{
    if (!isTable())
        failAsNot(ScopeText::tr("a table, {name = value}"));
    const int top = lua_gettop(m_lua);
    for (lua_pushnil(m_lua); lua_next(m_lua, m_place) != 0; lua_settop(m_lua, top + 1)) {
        if (lua_type(m_lua, top + 1) != LUA_TSTRING)
            failAsNot(ScopeText::tr("a table, {name = value}"));
        const int index = findWord(wordAt(m_lua, top + 1), keys);
        take(index, {m_lua, top + 2, keys[index]});
    }
}

void Argument::fail(const QString &cause) const
{
    throw m_name.empty() ? InputError(cause) : InputError(cause).within(toText(m_name));
}

void Argument::failAsNot(const QString &wanted) const
{
    fail(ScopeText::tr("should be %1, not %2")
             .arg(wanted, *this ? luaL_typename(m_lua, m_place) : "nil"));
}

void Scope::write(Handle, std::string_view, const Argument &value)
{
    value.fail(ScopeText::tr("it cannot be set"));
}

Value Scope::call(Handle, const Argument &)
{
    throw InputError(ScopeText::tr("that is not a function"));
}

double Scope::random()
{
    throw InputError(ScopeText::tr("this kind of script has no random numbers"));
}

void Scope::print(const QString &)
{
    throw InputError(ScopeText::tr("this kind of script cannot print"));
}

int indexOf(std::string_view word, std::span<const std::string_view> words)
{
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? -1 : static_cast<int>(found - words.begin());
}

int findWord(std::string_view word, std::span<const std::string_view> words,
             const QStringList &others)
{
    if (const int index = indexOf(word, words); index >= 0)
        return index;
    QStringList known = others;
    std::ranges::transform(words, std::back_inserter(known), toText);
    throw unknownName(ScopeText::tr("name"), toText(word), known);
}

} // namespace hardstart::scripting
