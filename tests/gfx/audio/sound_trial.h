// Sound books for tests, and ways to measure samples.
#pragma once

#include "gfx/audio/clip.h"

// Gives `text` for sounds/interface.txt, and nothing for the other files.
FileSource sound_source(const char *text);

// The first fails the test unless the text is read. The second must fail, and gives the message.
SoundBook sound_book(const char *text);
Error sound_refusal(const char *text);

SoundBook sound_pack(void);

// Of the left side, between two times, as shares of full scale.
double sound_peak(Clip clip, double from, double to);
double sound_amplitude_at(Clip clip, double hz, double from, double to);
