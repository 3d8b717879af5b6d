#pragma once

#include <QString>

namespace wheelwright {

// A virtual machine with SSE3 and nothing later, as its flags were pasted.
inline const QString oldServer =
    "flags:  fpu vme de pse tsc msr pae mce cx8 apic sep mtrr pge mca cmov pat pse36 clflush mmx fxsr sse \n"
    "sse2 ss syscall nx lm constant_tsc rep_good nopl eagerfpu pni cx16 hypervisor lahf_lm\n";

} // namespace wheelwright
