#pragma once

namespace wheelwright {

// Before any thread starts: the allocator can give back only its first heap in full.
void useOneHeap();

// Start-up and detection touch several times what watching a build needs, and the runner stays for hours.
void shedStartUpMemory();

} // namespace wheelwright
