#pragma once

#include "runner/performer.h"
#include "runner/source_tree.h"

namespace wheelwright {

// Both make the new source beside the old one, and then replace that without losing the user's edits.
void unpackSource(const Extract& extract, SourceTree& source, Performer& performer, Journal& journal);
void cloneSource(const Clone& clone, SourceTree& source, Performer& performer, Journal& journal);

// If the repository cannot be reached, this gives a notice and returns false, so a build can resume offline.
bool refHasMoved(const Clone& clone, const SourceTree& source, Performer& performer, Journal& journal);

} // namespace wheelwright
