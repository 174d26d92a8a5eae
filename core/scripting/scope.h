#pragma once

#include "core/base/input_error.h"
#include "core/base/limits.h"

#include <QStringList>

#include <span>
#include <string_view>
#include <variant>
#include <vector>

struct lua_State;

namespace hardstart::scripting {

/// Something of the game's that a script holds: an object or a function. Kind 0 is the globals.
struct Handle {
    int kind = 0; ///< below 256
    int index = 0;
};

/// What a script is given. Numbers are always floats there, so that none can wrap round.
using Value = std::variant<std::monostate, bool, double, QString, Handle, std::vector<Handle>>;

/// What a script gives. Asking for what it is not throws InputError with its name.
class Argument
{
public:
    /// `place` is on Lua's stack, counted from the bottom.
    Argument(lua_State *lua, int place, std::string_view name)
        : m_lua(lua), m_place(place), m_name(name)
    {
    }

    /// False for nil.
    explicit operator bool() const;
    bool isFlag() const;
    bool isText() const;
    bool isTable() const;

    double number(double minimum = -limits::largestNumber,
                  double maximum = limits::largestNumber) const;
    bool flag() const;
    QString text() const;
    Handle handle(int kind) const;

    /// The argument after this one in a call.
    Argument next() const { return {m_lua, m_place + 1, m_name}; }
    /// Calls take(index into `keys`, value) for each entry of a table that has no other keys.
    void forFields(std::span<const std::string_view> keys,
                   const std::function<void(int, const Argument &)> &take) const;

    [[noreturn]] void fail(const QString &cause) const;

private:
    [[noreturn]] void failAsNot(const QString &wanted) const;

    lua_State *m_lua;
    int m_place;
    std::string_view m_name;
};

/// All that one run of a script can reach, beyond Lua's own library. A method stops the script by
/// throwing InputError.
class Scope
{
public:
    Scope() = default;
    virtual ~Scope() = default;
    Q_DISABLE_COPY_MOVE(Scope)

    virtual Value read(Handle object, std::string_view key) = 0;
    virtual void write(Handle object, std::string_view key, const Argument &value);
    virtual Value call(Handle function, const Argument &first);
    /// From 0 up to 1.
    virtual double random();
    virtual void print(const QString &line);

    /// Instructions that the methods above have cost, since the interpreter last collected them.
    int spent = 0;
};

inline QString toText(std::string_view word)
{
    return QString::fromUtf8(QByteArrayView(word));
}

/// Where a word is in a list; -1 if it is not.
int indexOf(std::string_view word, std::span<const std::string_view> words);
/// The same, but throws InputError with the nearest of `words` and `others`.
int findWord(std::string_view word, std::span<const std::string_view> words,
             const QStringList &others = {});

} // namespace hardstart::scripting
