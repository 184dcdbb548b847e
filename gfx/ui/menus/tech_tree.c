// The tech tree: a page for each building, with the ages from top to bottom and a column for each line of upgrades.
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/tooltip.h"

enum {
    TAB_SIDE = 46,
    AGE_WIDTH = 92,
    LINES_PER_AGE = 2,
    LINES = AGE_COUNT * LINES_PER_AGE,
    LINE_PITCH = 58,
    ICON_SIDE = 50,
    WIDEST_COLUMN = 215,
    MAX_COLUMNS = 32,
    MAX_CELLS = 96
};

typedef struct ChartCell {
    const TreeNode *node;
    uint32_t column, line;
    int32_t parent; // among the cells, or NO_NODE
} ChartCell;

typedef struct Chart {
    ChartCell cells[MAX_CELLS];
    uint32_t count, columns;
    uint32_t shared_from; // the first of the columns for what leads to nothing else
    uint32_t next_line[MAX_COLUMNS];
} Chart;

static bool has_room(const Chart *chart, uint32_t column, uint32_t age)
{
    return chart->next_line[column] < (age + 1) * LINES_PER_AGE;
}

static bool has_children(const TechTree *tree, const TreeNode *node)
{
    for (const TreeNode *child = node + 1; child < tree->nodes.items + tree->nodes.count; child++) {
        if (child->parent == node - tree->nodes.items) {
            return true;
        }
    }
    return false;
}

// Under its parent if there is room, and otherwise in a column of its own. Loners fill each age from the left.
static void place(Chart *chart, const TechTree *tree, const TreeNode *node, int32_t parent)
{
    const bool loner = parent == NO_NODE && !has_children(tree, node);
    uint32_t column = loner ? chart->shared_from : parent != NO_NODE ? chart->cells[parent].column : chart->columns;
    while (column < chart->columns && !has_room(chart, column, node->age)) {
        column = loner ? column + 1 : chart->columns;
    }
    if (column == MAX_COLUMNS || chart->count == MAX_CELLS) {
        return;
    }
    const uint32_t line = max_u32(chart->next_line[column], node->age * LINES_PER_AGE);
    const int32_t own = (int32_t)chart->count++;
    chart->cells[own] = (ChartCell){node, column, line, parent};
    chart->next_line[column] = line + 1;
    chart->columns = max_u32(chart->columns, column + 1);
    for (const TreeNode *child = node + 1; child < tree->nodes.items + tree->nodes.count; child++) {
        if (child->parent == node - tree->nodes.items) {
            place(chart, tree, child, own);
        }
    }
}

static void place_roots(Chart *chart, const TechTree *tree, UnitTypeId home, bool with_children)
{
    for (uint32_t rank = 0; rank < AGE_COUNT * CARD_BUTTONS; rank++) {
        for (const TreeNode *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
            const uint32_t own_rank =
                (with_children ? 0U : node->age) * CARD_BUTTONS + min_u32(node->offer.button, CARD_BUTTONS - 1);
            if (own_rank == rank && node->home == home && node->parent == NO_NODE &&
                has_children(tree, node) == with_children) {
                place(chart, tree, node, NO_NODE);
            }
        }
    }
}

static Box cell_box(const Game *game, Box room, const Chart *chart, const ChartCell *cell)
{
    const float width = fminf(floorf(room.width / (float)chart->columns), scaled(&game->layout, WIDEST_COLUMN));
    const float height = floorf(room.height / LINES);
    return (Box){room.x + (float)cell->column * width, room.y + (float)cell->line * height, width, height};
}

static Box icon_box(const Game *game, Box cell)
{
    const float side = scaled(&game->layout, ICON_SIDE);
    return (Box){cell.x, whole(box_centre(cell).y - side / 2), side, side};
}

// One to another column runs along the foot of its parent's line, clear of the names.
static void draw_link(Game *game, Box from, Box to)
{
    const float thickness = fmaxf(scaled(&game->layout, 2), 1);
    const PixelPoint start = box_centre(icon_box(game, from));
    const PixelPoint end = box_centre(icon_box(game, to));
    const float bend = box_bottom(from);
    paint_fill(game->studio, (Box){start.x, start.y, thickness, bend - start.y}, FADED_INK);
    paint_fill(game->studio, (Box){fminf(start.x, end.x), bend, fabsf(end.x - start.x) + thickness, thickness},
               FADED_INK);
    paint_fill(game->studio, (Box){end.x, fminf(bend, end.y), thickness, fabsf(end.y - bend)}, FADED_INK);
}

static bool is_researched(const Game *game, const TreeNode *node)
{
    const Snapshot *snapshot = game->snapshot;
    const bool own = !game->options.backdrop && snapshot->viewer != GAIA &&
                     snapshot->players[snapshot->viewer].civ == game->menu.civ;
    return own && (node->tech == NO_ID || snapshot->research.items[node->tech] == TECH_DONE) &&
           node->age <= snapshot->players[snapshot->viewer].age;
}

static void run_cell(Game *game, Box box, const TreeNode *node)
{
    const Box icon = icon_box(game, box);
    const char *name = game_offer_name(game, &node->offer);
    bool focused = false;
    form_pressed(game, box, name, &focused);
    const Box inside = widget_lit_well(game, icon, focused, is_researched(game, node));
    widget_offer_icon(game, &node->offer, game_shown_seat(game), inside, node->available ? WHITE : colour_grey(90));
    if (!node->available) {
        widget_named_icon(game, "cancel", box_inset(inside, scaled(&game->layout, 5)), WHITE);
    }
    const Lettering lettering = coloured(lettering_ink(game, 18), colour_faded(INK, node->available ? 1 : 0.5F));
    const float gap = scaled(&game->layout, 6);
    const float width = box.width - icon.width - 2 * gap;
    const float top = whole(box_centre(box).y - paragraph_height(game, lettering, width, name) / 2);
    widget_paragraph(game, lettering, (Box){box_right(icon) + gap, top, width, 0}, name);
    if (focused && (box_contains(box, game->pointer.at) || game->menu.by_keys)) {
        tooltip_of_offer(game, icon, &node->offer);
        game->tooltip.hint =
            node->available ? game->tooltip.hint : phrase_format("%s", game_text(game, "tree.unavailable"));
    }
}

static void run_chart(Game *game, Box room, UnitTypeId home)
{
    Chart chart = {0};
    place_roots(&chart, &game->menu.tree, home, true);
    chart.shared_from = chart.columns;
    place_roots(&chart, &game->menu.tree, home, false);
    for (uint32_t age = 0; age < AGE_COUNT; age++) {
        const float height = floorf(room.height / LINES) * LINES_PER_AGE;
        const Box band = {room.x, room.y + (float)age * height, room.width, height};
        paint_fill(game->studio, band, colour_faded(FADED_INK, age % 2 == 0 ? 0.07F : 0.17F));
        widget_paragraph(game, coloured(titled(lettering_ink(game, 19)), FADED_INK),
                         layout_within(&game->layout, band, 6, 6, AGE_WIDTH - 12, 0),
                         game_item(game, "ages", age).chars);
    }
    box_cut_left(&room, scaled(&game->layout, AGE_WIDTH));
    for (const ChartCell *cell = chart.cells; cell < chart.cells + chart.count; cell++) {
        if (cell->parent != NO_NODE) {
            draw_link(game, cell_box(game, room, &chart, &chart.cells[cell->parent]),
                      cell_box(game, room, &chart, cell));
        }
    }
    for (const ChartCell *cell = chart.cells; cell < chart.cells + chart.count; cell++) {
        run_cell(game, cell_box(game, room, &chart, cell), cell->node);
    }
}

static bool is_a_home(const TechTree *tree, const TreeNode *building)
{
    for (const TreeNode *node = tree->nodes.items;
         building->home == NO_ID && node < tree->nodes.items + tree->nodes.count; node++) {
        if (node->home == building->offer.subject) {
            return true;
        }
    }
    return false;
}

// Gives the icon's box.
static Box run_tab(Game *game, Box *row, const char *name, int32_t tab)
{
    const Box box = box_cut_left(row, row->height);
    bool focused = false;
    box_cut_left(row, scaled(&game->layout, 3));
    game->menu.tab = form_pressed(game, box, name, &focused) ? tab : game->menu.tab;
    if (focused && box_contains(box, game->pointer.at)) {
        tooltip_show(game, box, name, NULL);
    }
    return widget_lit_well(game, box, focused, game->menu.tab == tab);
}

// A tab is one more than its building's type; the first is that of the buildings themselves.
static void run_tabs(Game *game, Box row)
{
    const TechTree *tree = &game->menu.tree;
    widget_named_icon(game, "build-economic", run_tab(game, &row, game_text(game, "tree.buildings"), 0), WHITE);
    for (const TreeNode *node = tree->nodes.items;
         node < tree->nodes.items + tree->nodes.count && row.width >= row.height; node++) {
        if (is_a_home(tree, node)) {
            widget_offer_icon(game, &node->offer, game_shown_seat(game),
                              run_tab(game, &row, game_offer_name(game, &node->offer), node->offer.subject + 1), WHITE);
        }
    }
}

void tech_tree_dialog(Game *game)
{
    const Layout *layout = &game->layout;
    Menu *menu = &game->menu;
    if (menu->tree.civ != menu->civ) {
        tech_tree_make(&menu->tree, game->options.rules, menu->civ);
    }
    const char *page = menu->tab > 0 ? shell_unit_name(game->shell, game->options.rules, menu->tab - 1)
                                     : game_text(game, "tree.buildings");
    Box room = form_sheet(game, GAME_TEXT(game, "tree.heading", page), INK, LARGEST_SHEET_WIDTH,
                          TAB_SIDE + FORM_GAP + LINES * LINE_PITCH + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    Box row = form_row(game, &room, TAB_SIDE);
    Box civ = box_cut_left(&row, scaled(layout, 220));
    civ = box_around(box_centre(civ), civ.width, scaled(layout, FORM_ROW_HEIGHT));
    box_cut_left(&row, scaled(layout, 3 * FORM_GAP));
    int32_t chosen = menu->civ - 1;
    form_choice(game, civ, "civ", choices_of_civs(game, false), &chosen);
    menu->civ = chosen + 1;
    run_tabs(game, row);
    run_chart(game, room, (UnitTypeId)(menu->tab - 1));
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back")) {
        menu_back(game);
    }
}
