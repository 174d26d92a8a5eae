#include "app/window/preferences.h"

namespace hardstart {

void attachPreferences(MainWindow &, Document &) {}

} // namespace hardstart
