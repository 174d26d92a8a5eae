#include "app/window/lesson_deck.h"

namespace hardstart {

void attachLessons(MainWindow &, Document &) {}

} // namespace hardstart
