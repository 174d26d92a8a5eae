#pragma once

namespace hardstart::bench {

/// Times 100 Lua valves beside 100 built-in ones, and says whether their flows agree.
bool compareScripts();

} // namespace hardstart::bench
