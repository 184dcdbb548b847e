#include "gfx/art/original/decoding.h"

#include "gfx/art/original/collage.h"

enum {
    MAX_PICTURE_PIXELS = 2 * MAX_SLP_SIDE * MAX_SLP_SIDE // of all its pieces
};

struct Decoding {
    const Assets *assets;
    Picture picture;
    Pieces pieces;
    Scrap scraps[MAX_PIECES];
    uint32_t done;
    size_t pixels;
    bool failed;
};

Decoding *decoding_create(const OriginalLooks *looks, FrameKey key)
{
    Decoding *decoding = memory_alloc(1, sizeof *decoding);
    decoding->assets = looks->assets;
    decoding->picture = picture_from_key(key);
    original_pieces(looks, decoding->picture, &decoding->pieces);
    decoding->failed = decoding->picture.kind >= PICTURE_UNIT_ICON && decoding->pieces.count == 0;
    return decoding;
}

void decoding_destroy(Decoding *decoding)
{
    for (uint32_t i = 0; decoding != NULL && i < decoding->done; i++) {
        slp_frame_free(&decoding->scraps[i].frame);
    }
    memory_free(decoding);
}

static int32_t colour_base(const Decoding *decoding, const Piece *piece)
{
    const DatMedia *media = &decoding->assets->media;
    const uint32_t colour =
        piece->forced_colour != NO_ID ? (uint32_t)piece->forced_colour : decoding->picture.colour - 1;
    return colour < media->colours.count ? media->colours.items[colour].base : TINTED_BY_DRAWER;
}

static bool decode_piece(Decoding *decoding, const Piece *piece, Scrap *scrap)
{
    *scrap =
        (Scrap){.x = piece->x, .y = piece->y, .flipped = piece->flipped, .colour_base = colour_base(decoding, piece)};
    SlpFile file;
    const bool decoded = assets_read_sprite(decoding->assets, piece->slp, &file) &&
                         (decoding->picture.kind < PICTURE_UNIT_ICON || piece->index < file.slp.frame_count) &&
                         assets_decode_frame(decoding->assets, &file, piece->index, &scrap->frame);
    writer_free(&file.bytes);
    decoding->pixels += slp_frame_area(&scrap->frame);
    if (decoding->pixels > MAX_PICTURE_PIXELS) {
        Error error;
        error_format(&error, file.name, 0, "makes a picture of more than the limit of %d pixels", MAX_PICTURE_PIXELS);
        assets_note_fault(decoding->assets, &error);
        return false;
    }
    return decoded;
}

bool decoding_step(Decoding *decoding)
{
    if (decoding->failed || decoding->done == decoding->pieces.count) {
        return true;
    }
    const uint32_t next = decoding->done++;
    decoding->failed = !decode_piece(decoding, &decoding->pieces.items[next], &decoding->scraps[next]);
    return false;
}

bool decoding_finish(const Decoding *decoding, Sprite *sprite)
{
    const Palette *palette = &decoding->assets->palette;
    if (!decoding->failed) {
        *sprite = decoding->picture.kind >= PICTURE_UNIT_ICON
                      ? collage_icon(decoding->scraps[0], (int32_t)decoding->picture.angle, palette)
                      : collage_make(decoding->scraps, decoding->done, palette);
    }
    return !decoding->failed;
}
