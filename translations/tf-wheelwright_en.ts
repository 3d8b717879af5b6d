<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Wheelwright</name>
    <message numerus="yes">
        <source>Probably %1: %n function(s)</source>
        <translation>
            <numerusform>Probably %1: %n function</numerusform>
            <numerusform>Probably %1: %n functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, chosen at run time: %n function(s)</source>
        <translation>
            <numerusform>%1, chosen at run time: %n function</numerusform>
            <numerusform>%1, chosen at run time: %n functions</numerusform>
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
    <message numerus="yes">
        <source>Memory is tight, so %n compiler(s) must wait for a larger one to finish.</source>
        <translation>
            <numerusform>Memory is tight, so %n compiler must wait for a larger one to finish.</numerusform>
            <numerusform>Memory is tight, so %n compilers must wait for a larger one to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2), %n core(s)</source>
        <translation>
            <numerusform>%1 (%2), %n core</numerusform>
            <numerusform>%1 (%2), %n cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s) came from a cache (%2%).</source>
        <translation>
            <numerusform>%L1 of %Ln action came from a cache (%2%).</numerusform>
            <numerusform>%L1 of %Ln actions came from a cache (%2%).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more function(s)</source>
        <translation>
            <numerusform>%n more function</numerusform>
            <numerusform>%n more functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n minute(s) left</source>
        <translation>
            <numerusform>%1% done, about %n minute left</numerusform>
            <numerusform>%1% done, about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n hour(s) left</source>
        <translation>
            <numerusform>%1% done, about %n hour left</numerusform>
            <numerusform>%1% done, about %n hours left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n minute(s) on this machine.</source>
        <translation>
            <numerusform>Compiling should take %1 to %n minute on this machine.</numerusform>
            <numerusform>Compiling should take %1 to %n minutes on this machine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n hour(s) on this machine.</source>
        <translation>
            <numerusform>Compiling should take %1 to %n hour on this machine.</numerusform>
            <numerusform>Compiling should take %1 to %n hours on this machine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>about %n hour</numerusform>
            <numerusform>about %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No known CPU check: %n function(s)</source>
        <translation>
            <numerusform>No known CPU check: %n function</numerusform>
            <numerusform>No known CPU check: %n functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files that need the most memory are done, so the build goes on with %n job(s).</source>
        <translation>
            <numerusform>The files that need the most memory are done, so the build goes on with %n job.</numerusform>
            <numerusform>The files that need the most memory are done, so the build goes on with %n jobs.</numerusform>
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
    <name>wheelwright::LogReview</name>
    <message numerus="yes">
        <source>%Ln line(s), %1</source>
        <translation>
            <numerusform>%Ln line, %1</numerusform>
            <numerusform>%Ln lines, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::LogView</name>
    <message numerus="yes">
        <source>%Ln earlier line(s)</source>
        <translation>
            <numerusform>%Ln earlier line</numerusform>
            <numerusform>%Ln earlier lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more character(s)</source>
        <translation>
            <numerusform>%Ln more character</numerusform>
            <numerusform>%Ln more characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::Message</name>
    <message numerus="yes">
        <source>The build ran out of memory again after %n restart(s).</source>
        <translation>
            <numerusform>The build ran out of memory again after %n restart.</numerusform>
            <numerusform>The build ran out of memory again after %n restarts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 lacks %n file(s): %2</source>
        <translation>
            <numerusform>The kit in %1 lacks %n file: %2</numerusform>
            <numerusform>The kit in %1 lacks %n files: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 has %n damaged file(s): %2</source>
        <translation>
            <numerusform>The kit in %1 has %n damaged file: %2</numerusform>
            <numerusform>The kit in %1 has %n damaged files: %2</numerusform>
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
        <source>%n download(s) failed:
%1</source>
        <translation>
            <numerusform>%n download failed:
%1</numerusform>
            <numerusform>%n downloads failed:
%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %1, which is used with no known CPU check in %n function(s).</source>
        <translation>
            <numerusform>The target lacks %1, which is used with no known CPU check in %n function.</numerusform>
            <numerusform>The target lacks %1, which is used with no known CPU check in %n functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instructions that the target lacks are in %n unnamed function(s), probably of %1, which checks the CPU first. Only a test run can confirm that.</source>
        <translation>
            <numerusform>Instructions that the target lacks are in %n unnamed function, probably of %1, which checks the CPU first. Only a test run can confirm that.</numerusform>
            <numerusform>Instructions that the target lacks are in %n unnamed functions, probably of %1, which checks the CPU first. Only a test run can confirm that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Code that checks the CPU before it runs is safe: %n function(s), of %1.</source>
        <translation>
            <numerusform>Code that checks the CPU before it runs is safe: %n function, of %1.</numerusform>
            <numerusform>Code that checks the CPU before it runs is safe: %n functions, of %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::OtherCauses</name>
    <message numerus="yes">
        <source>%n other possible cause(s)</source>
        <translation>
            <numerusform>%n other possible cause</numerusform>
            <numerusform>%n other possible causes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::ReviewPage</name>
    <message numerus="yes">
        <source>Ready to build, with %n warning(s).</source>
        <translation>
            <numerusform>Ready to build, with %n warning.</numerusform>
            <numerusform>Ready to build, with %n warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s) before building.</source>
        <translation>
            <numerusform>Fix %n problem before building.</numerusform>
            <numerusform>Fix %n problems before building.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::SearchBar</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
</TS>
