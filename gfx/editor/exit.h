// The ways in which the editor is left.
#pragma once

typedef enum EditorExit {
    EDITOR_STAYS,
    EDITOR_TO_TITLE,
    EDITOR_TO_DESKTOP,
    EDITOR_TO_TEST
} EditorExit;
