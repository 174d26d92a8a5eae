#include "core/scripting/interpreter.h"

#include "core/base/files.h"
#include "core/scripting/lua.h"
#include "core/scripting/script_clock.h"

#include <QRegularExpression>

#include <clocale>
#include <numeric>
#include <unordered_map>

namespace hardstart::scripting {
namespace {

constexpr int hookInterval = 500; // instructions
constexpr size_t compilingBytes = 16 << 20;
constexpr size_t stringHeader = 25; // bytes, with the closing zero
constexpr auto chunkName = "=script";

struct InterpreterText {
    Q_DECLARE_TR_FUNCTIONS(Interpreter)
};

/// Qt takes on the system's C locale, by which Lua would write numbers and order strings.
void keepLuaToOneLocale()
{
    for (const int category : {LC_NUMERIC, LC_COLLATE})
        std::setlocale(category, "C");
}
Q_COREAPP_STARTUP_FUNCTION(keepLuaToOneLocale)

/// Lua's own `#` may give any border of a table with holes, and which one follows its hash seed. So
/// each becomes `false^`, which binds just as tightly, and that calls repeatableLength().
QByteArray withRepeatableLengths(const QByteArray &validSource)
{
    static const QRegularExpression hashInCode(
        R"((?:(?:--)?\[(=*)\[.*?\]\1\]|--[^\r\n]*+|"(?:\\.|[^"\\]++)*+"|'(?:\\.|[^'\\]++)*+')(*SKIP)(*FAIL)|#)",
        QRegularExpression::DotMatchesEverythingOption);
    return QString::fromLatin1(validSource).replace(hashInCode, " false^").toLatin1();
}

/// A border that is found from the contents alone, by doubling and then halving.
int repeatableLength(lua_State *lua)
{
    if (!lua_istable(lua, 2)) {
        lua_len(lua, 2);
        return 1;
    }
    const auto has = [lua](lua_Integer key) {
        const bool isThere = lua_rawgeti(lua, 2, key) != LUA_TNIL;
        lua_pop(lua, 1);
        return isThere;
    };
    lua_Integer present = 0;
    lua_Integer absent = 1;
    while (absent < LUA_MAXINTEGER / 2 && has(absent))
        present = std::exchange(absent, 2 * absent);
    while (absent - present > 1) {
        const lua_Integer middle = std::midpoint(present, absent);
        (has(middle) ? present : absent) = middle;
    }
    lua_pushinteger(lua, present);
    return 1;
}

/// The return type is deduced because lupdate would take "std" for a class.
auto keyOf(lua_State *lua)
{
    if (lua_isstring(lua, 2) == 0)
        throw InputError(InterpreterText::tr("a key should be a string or a number"));
    // 1 and 1.0 are one key.
    if (int isWhole = 0; lua_type(lua, 2) == LUA_TNUMBER) {
        if (const lua_Integer whole = lua_tointegerx(lua, 2, &isWhole); isWhole != 0) {
            lua_pushinteger(lua, whole);
            lua_replace(lua, 2);
        }
    }
    return wordAt(lua, 2);
}

/// A Lua state with the confined library. It keeps only compiled scripts from run to run.
class Interpreter
{
public:
    static Interpreter &ofThisThread()
    {
        thread_local Interpreter interpreter;
        return interpreter;
    }

    Interpreter() : m_lua(lua_newstate(allocate, this))
    {
        luaL_openlibs(m_lua);
        lua_pushlightuserdata(m_lua, nullptr);
        const std::array<luaL_Reg, 4> forHandles{{{"__index", bound<&Interpreter::read>},
                                                  {"__newindex", bound<&Interpreter::write>},
                                                  {"__call", bound<&Interpreter::call>}}};
        pushTable(forHandles.data());
        lua_setmetatable(m_lua, -2);

        lua_pushboolean(m_lua, 0);
        const std::array<luaL_Reg, 2> forLengths{{{"__pow", repeatableLength}}};
        pushTable(forLengths.data());
        lua_setmetatable(m_lua, -2);

        const QByteArray library = withRepeatableLengths(readFile(":/scripting/library.lua"));
        luaL_loadbufferx(m_lua, library.constData(), library.size(), "=library", "t");
        const std::array<luaL_Reg, 5> forLibrary{{{"global", bound<&Interpreter::read>},
                                                  {"spend", bound<&Interpreter::spend>},
                                                  {"random", bound<&Interpreter::random>},
                                                  {"print", bound<&Interpreter::print>}}};
        pushTable(forLibrary.data());
        lua_call(m_lua, 1, 1);
        m_globalsMetatable = luaL_ref(m_lua, LUA_REGISTRYINDEX);
        lua_settop(m_lua, 0);
        m_thread = lua_newthread(m_lua);
    }
    ~Interpreter() { lua_close(m_lua); }
    Q_DISABLE_COPY_MOVE(Interpreter)

    void check(const Script &script)
    {
        compile(script);
        lua_pop(m_lua, 1);
    }

    void run(const std::shared_ptr<const Script> &script, Scope &scope)
    {
        lua_rawgeti(m_thread, LUA_REGISTRYINDEX, compiled(script));
        lua_createtable(m_thread, 0, 0);
        lua_rawgeti(m_thread, LUA_REGISTRYINDEX, m_globalsMetatable);
        lua_setmetatable(m_thread, -2);
        lua_setupvalue(m_thread, -2, 1);

        m_scope = &scope;
        m_instructions = 0;
        lua_sethook(m_thread, count, LUA_MASKCOUNT | LUA_MASKCALL, hookInterval);
        m_bytesLeft = budget::bytes;
        int results = 0;
        // As a coroutine, whose stack is still there to be read after an error.
        const auto start = std::chrono::steady_clock::now();
        const int status = lua_resume(m_thread, m_lua, 0, &results);
        ScriptClock::count(*script, std::chrono::steady_clock::now() - start);
        m_bytesLeft.reset();
        if (status == LUA_OK) {
            lua_settop(m_thread, 0);
            return;
        }
        ScriptFault fault{script->file, currentLine(), causeOf(status, m_thread)};
        lua_settop(m_lua, 0);
        m_thread = lua_newthread(m_lua);
        try {
            if (m_failure)
                std::rethrow_exception(std::exchange(m_failure, nullptr));
        } catch (const InputError &error) {
            fault.cause = error.message();
        }
        throw ScriptFault(fault);
    }

private:
    struct Compiled {
        std::weak_ptr<const Script> script;
        int reference = LUA_NOREF;
    };

    static Interpreter &of(lua_State *lua)
    {
        void *self = nullptr;
        lua_getallocf(lua, &self);
        return *static_cast<Interpreter *>(self);
    }

    /// For a new block, Lua gives its type in place of its old size.
    static void *allocate(void *owner, void *block, size_t oldSize, size_t newSize)
    {
        if (newSize == 0) {
            std::free(block);
            return nullptr;
        }
        auto &self = *static_cast<Interpreter *>(owner);
        if (self.m_bytesLeft) {
            const size_t growth = newSize - (block ? std::min(oldSize, newSize) : 0);
            const bool isTooLong =
                !block && oldSize == LUA_TSTRING && newSize > budget::stringLength + stringHeader;
            if (isTooLong || growth > *self.m_bytesLeft) {
                self.m_stringTooLong = isTooLong;
                if (!self.m_guarded)
                    return nullptr;
                self.m_overdrawn = true;
            } else {
                *self.m_bytesLeft -= growth;
            }
        }
        return std::realloc(block, newSize);
    }

    /// Lua raises an error by longjmp, which would skip our destructors, and an exception cannot
    /// pass through Lua. So all our code that Lua calls runs in here, where Lua is refused no
    /// memory. Its fault is raised once it has returned.
    template <typename Work>
    static void guarded(lua_State *lua, Work work)
    {
        Interpreter &self = of(lua);
        self.m_guarded = true;
        try {
            work(self);
            if (self.m_overdrawn)
                throw InputError(self.memoryCause());
        } catch (...) {
            self.m_failure = std::current_exception();
        }
        self.m_guarded = self.m_overdrawn = false;
        if (self.m_failure) {
            lua_pushnil(lua);
            lua_error(lua);
        }
    }

    /// One instruction can pass on all of `...`, so its length is bounded and paid for.
    static void count(lua_State *lua, lua_Debug *event)
    {
        guarded(lua, [=](Interpreter &self) {
            if (event->event == LUA_HOOKCOUNT)
                return self.charge(hookInterval);
            constexpr int unpaid = 4;
            if (const int arguments = lua_gettop(lua); arguments > unpaid) {
                lua_getinfo(lua, "S", event);
                if (*event->what == 'C')
                    self.charge(arguments);
            }
            if (lua_getlocal(lua, event, -budget::arguments - 1))
                throw InputError(InterpreterText::tr("a call has more than %1 arguments")
                                     .arg(budget::arguments));
        });
    }

    /// No script can catch the error: its library has no pcall and no coroutines.
    void charge(double instructions)
    {
        m_instructions += instructions;
        if (m_instructions > budget::instructions)
            throw InputError(InterpreterText::tr("it ran past its budget of %1 instructions")
                                 .arg(budget::instructions));
    }

    template <Value (Interpreter::*method)(lua_State *)>
    static int bound(lua_State *lua)
    {
        guarded(lua, [lua](Interpreter &self) {
            constexpr int callCost = 5;
            const Value result = (self.*method)(lua);
            self.charge(callCost + std::exchange(self.m_scope->spent, 0));
            std::visit([lua](const auto &value) { push(lua, value); }, result);
        });
        return 1;
    }

    static void push(lua_State *lua, std::monostate /*nil*/) { lua_pushnil(lua); }
    static void push(lua_State *lua, bool flag) { lua_pushboolean(lua, flag ? 1 : 0); }
    static void push(lua_State *lua, double number) { lua_pushnumber(lua, number); }
    static void push(lua_State *lua, Handle handle) { pushHandle(lua, handle); }
    static void push(lua_State *lua, const QString &text)
    {
        const QByteArray bytes = text.toUtf8();
        lua_pushlstring(lua, bytes.constData(), bytes.size());
    }
    static void push(lua_State *lua, const std::vector<Handle> &handles)
    {
        lua_createtable(lua, static_cast<int>(handles.size()), 0);
        for (int index = 0; index < std::ssize(handles); ++index) {
            pushHandle(lua, handles[index]);
            lua_rawseti(lua, -2, index + 1);
        }
    }

    Value read(lua_State *lua) { return m_scope->read(handleAt(lua, 1), keyOf(lua)); }
    Value write(lua_State *lua)
    {
        const std::string_view key = keyOf(lua);
        m_scope->write(handleAt(lua, 1), key, {lua, 3, key});
        return {};
    }
    /// A call with a colon has the object in front, which the function knows already.
    Value call(lua_State *lua)
    {
        return m_scope->call(handleAt(lua, 1), {lua, lua_islightuserdata(lua, 2) ? 3 : 2, {}});
    }
    Value spend(lua_State *lua)
    {
        charge(std::max(0.0, lua_tonumber(lua, 1)));
        return {};
    }
    Value random(lua_State *) { return m_scope->random(); }
    Value print(lua_State *lua)
    {
        m_scope->print(toText(wordAt(lua, 1)));
        return {};
    }

    void pushTable(const luaL_Reg *functions)
    {
        lua_newtable(m_lua);
        luaL_setfuncs(m_lua, functions, 0);
    }

    /// Leaves the function on the stack, or throws ScriptFault. Text only: never bytecode.
    void compile(const Script &script)
    {
        m_bytesLeft = compilingBytes;
        const int status = luaL_loadbufferx(m_lua, script.source.constData(), script.source.size(),
                                            chunkName, "t");
        m_bytesLeft.reset();
        if (status == LUA_OK)
            return;
        const int line = toText(wordAt(m_lua, -1)).section(':', 1, 1).toInt();
        const ScriptFault fault{script.file, std::max(line, 1), causeOf(status, m_lua)};
        lua_pop(m_lua, 1);
        throw ScriptFault(fault);
    }

    int compiled(const std::shared_ptr<const Script> &script)
    {
        if (const auto found = m_compiled.find(script.get());
            found != m_compiled.end() && !found->second.script.expired())
            return found->second.reference;
        check(*script); // as it was written, for the words of any error
        compile({script->file, withRepeatableLengths(script->source)});
        if (m_compiled.contains(script.get()) || m_compiled.size() >= m_sweepAt) {
            std::erase_if(m_compiled, [this](const auto &entry) {
                const bool isGone = entry.second.script.expired();
                if (isGone)
                    luaL_unref(m_lua, LUA_REGISTRYINDEX, entry.second.reference);
                return isGone;
            });
            m_sweepAt = 2 * m_compiled.size() + 1;
        }
        return (m_compiled[script.get()] = {script, luaL_ref(m_lua, LUA_REGISTRYINDEX)}).reference;
    }

    /// Of the innermost call that is not the library's.
    int currentLine() const
    {
        lua_Debug frame{};
        for (int level = 0; lua_getstack(m_thread, level, &frame) != 0; ++level) {
            lua_getinfo(m_thread, "Sl", &frame);
            if (std::string_view(frame.source) == chunkName)
                return frame.currentline;
        }
        return 0;
    }

    QString memoryCause()
    {
        if (std::exchange(m_stringTooLong, false))
            return InterpreterText::tr("a string is longer than the limit of %1 bytes")
                .arg(budget::stringLength);
        return InterpreterText::tr("it ran past its budget of %1 kB of memory")
            .arg(budget::bytes >> 10);
    }

    QString causeOf(int status, lua_State *lua)
    {
        static const QRegularExpression place("^(script|library):\\d+: ");
        if (status == LUA_ERRMEM)
            return memoryCause();
        return lua_isstring(lua, -1) != 0 ? toText(wordAt(lua, -1)).remove(place)
                                          : InterpreterText::tr("it gave an error with no message");
    }

    std::optional<size_t> m_bytesLeft; ///< while a script is compiled or run
    bool m_stringTooLong = false;      ///< the last block refused
    bool m_guarded = false;            ///< within guarded()
    bool m_overdrawn = false;          ///< by a block that was given there
    double m_instructions = 0;
    std::exception_ptr m_failure; ///< of our own code, on its way out through Lua
    Scope *m_scope = nullptr;
    lua_State *m_lua;
    lua_State *m_thread = nullptr;
    int m_globalsMetatable = LUA_NOREF;
    std::unordered_map<const Script *, Compiled> m_compiled;
    size_t m_sweepAt = 1;
};

} // namespace

void run(const std::shared_ptr<const Script> &script, Scope &scope)
{
    Interpreter::ofThisThread().run(script, scope);
}

} // namespace hardstart::scripting

std::optional<hardstart::ScriptFault> hardstart::checkSyntax(const Script &script)
{
    try {
        scripting::Interpreter::ofThisThread().check(script);
        return {};
    } catch (const ScriptFault &fault) {
        return fault;
    }
}
