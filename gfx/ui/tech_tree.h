// What a civilisation can build, train and research in each age, worked out from the rules. Any thread.
#pragma once

#include "sim/snapshot/snapshot.h"

enum {
    NO_NODE = -1
};

typedef struct TreeNode {
    Offer offer;     // an upgrade is the unit that it gives, at the price of its technology
    TechId tech;     // that gives it or is it, or NO_ID
    UnitTypeId home; // the building that makes it; NO_ID for a building
    int32_t parent;  // the node that it follows from, or NO_NODE
    uint8_t age;
    bool available; // to this civilisation
} TreeNode;

// Zeroed, it is empty. Parents come before their children.
typedef struct TechTree {
    int32_t civ;
    LIST(TreeNode) nodes;
} TechTree;

// Replaces what it held. What is unique to other civilisations is left out.
void tech_tree_make(TechTree *tree, const Rules *rules, int32_t civ);
void tech_tree_free(TechTree *tree);

// By unit type: how many upgrades lead up to it. The caller frees them.
uint8_t *tech_tree_upgrade_levels(const Rules *rules);

// Enough of a figure to name it and draw its icon.
Figure figure_of_type(const UnitType *type);
