#pragma once

namespace wheelwright {

// The system's language where there is a catalogue for it, over English, which supplies the plurals.
void installTranslations();

} // namespace wheelwright
