#pragma once

#include "runner/performer.h"
#include "runner/source_tree.h"

namespace wheelwright {

// Both make the new source beside the old one, and then replace that without losing the user's edits.
void unpackSource(const Extract& extract, SourceTree& source, Performer& performer, Journal& journal);
void cloneSource(const Clone& clone, SourceTree& source, Performer& performer, Journal& journal);

// False, with a notice, where the repository cannot be asked: a build resumes without a network.
bool refHasMoved(const Clone& clone, const SourceTree& source, Performer& performer, Journal& journal);

} // namespace wheelwright
