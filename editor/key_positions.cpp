#include "editor/key_positions.h"

#include <QKeyEvent>

#include <string_view>

namespace hardstart {

int keyByPosition(const QKeyEvent &event)
{
    // By the system's code for the place. A space is a key that has no character.
#ifdef Q_OS_MACOS
    constexpr std::string_view keys = R"(ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\,/NM.  `)";
    const quint32 code = event.text().isEmpty() ? keys.size() : event.nativeVirtualKey();
#else
    constexpr std::string_view keys = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
    // X11 and Wayland count from 8.
    const quint32 code = event.nativeScanCode() - (QSysInfo::kernelType() == u"winnt" ? 0 : 8);
#endif
    if (code < keys.size() && keys[code] != ' ')
        return keys[code];
    return event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
}

} // namespace hardstart
