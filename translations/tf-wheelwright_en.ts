<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wheelwright</name>
    <message numerus="yes">
        <source>%1 (%2), %n core(s)</source>
        <translation>
            <numerusform>%1 (%2), %n core</numerusform>
            <numerusform>%1 (%2), %n cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) will be applied to your folder %1.</source>
        <translation>
            <numerusform>%n patch will be applied to your folder %1.</numerusform>
            <numerusform>%n patches will be applied to your folder %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The heavy files are past, so the build goes on with %n job(s).</source>
        <translation>
            <numerusform>The heavy files are past, so the build goes on with %n job.</numerusform>
            <numerusform>The heavy files are past, so the build goes on with %n jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).</source>
        <translation>
            <numerusform>A compiler or Bazel was killed, so the build goes on with %n job (retry %1 of at most %2).</numerusform>
            <numerusform>A compiler or Bazel was killed, so the build goes on with %n jobs (retry %1 of at most %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The build ran out of memory again after %n restart(s).</source>
        <translation>
            <numerusform>The build ran out of memory again after %n restart.</numerusform>
            <numerusform>The build ran out of memory again after %n restarts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Memory is tight, so %n compiler(s) must wait for a larger one to finish.</source>
        <translation>
            <numerusform>Memory is tight, so %n compiler must wait for a larger one to finish.</numerusform>
            <numerusform>Memory is tight, so %n compilers must wait for a larger one to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n minute(s) are left.</source>
        <translation>
            <numerusform>About %1 to %n minute are left.</numerusform>
            <numerusform>About %1 to %n minutes are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n hour(s) are left.</source>
        <translation>
            <numerusform>About %1 to %n hour are left.</numerusform>
            <numerusform>About %1 to %n hours are left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln action(s)</source>
        <translation>
            <numerusform>%L1 of %Ln action</numerusform>
            <numerusform>%L1 of %Ln actions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::ReviewPage</name>
    <message numerus="yes">
        <source>Mend %n blocker(s) before building.</source>
        <translation>
            <numerusform>Mend %n blocker before building.</numerusform>
            <numerusform>Mend %n blockers before building.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to build, with %n warning(s).</source>
        <translation>
            <numerusform>Ready to build, with %n warning.</numerusform>
            <numerusform>Ready to build, with %n warnings.</numerusform>
        </translation>
    </message>
</context>
</TS>
