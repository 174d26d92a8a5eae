#pragma once

#include <QString>

#include <optional>

namespace hardstart {

/// Lua source. It is run from top to bottom each time, and keeps nothing between runs.
struct Script {
    QString file; ///< as messages name it
    QByteArray source;
};

/// What one run of a script may use.
namespace budget {

inline constexpr int instructions = 50'000;
inline constexpr size_t bytes = 1 << 20; ///< allocated, whether or not they are freed again
/// Bytes in one string, which bounds what a single instruction can cost.
inline constexpr size_t stringLength = 1000;
inline constexpr int arguments = 250; ///< in one `...`
inline constexpr int memoryEntries = 200;
inline constexpr int logLines = 4;

} // namespace budget

struct ScriptFault {
    QString file;
    int line = 0; ///< 0 if it is not known
    QString cause;

    /// "file:line: cause"
    QString text() const { return QString("%1:%2: %3").arg(file, QString::number(line), cause); }
};

/// Compiles it, and runs nothing.
std::optional<ScriptFault> checkSyntax(const Script &script);

} // namespace hardstart
