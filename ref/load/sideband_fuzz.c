/* Any bytes as a sideband file. The one file that it can map is /code. */
#include "ref/load/images.h"

static void check_map(const struct ptref_map *map)
{
    g_autoptr(GArray) mappings = ptref_map_list(map);
    for (guint i = 0; i < mappings->len; i++) {
        const struct ptref_section *section =
            &g_array_index(mappings, struct ptref_mapping, i).section;
        uint64_t last = section->address + section->size - 1;
        const struct ptref_mapping *found = ptref_map_find(map, section->space, last);
        g_assert(found && (!section->bytes || found->section.address == section->address));
        uint8_t byte;
        if (section->bytes)
            g_assert(ptref_image_read(map->image, section->space, last, &byte, 1) == 1 &&
                     byte == section->bytes[section->size - 1]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char code[] = "bytes that differ from their neighbours";
    struct ptref_input *input = ptref_input_new();
    input->quiet = input->sealed = true;
    struct ptref_file *mapped = ptref_file_from_bytes("/code", g_bytes_new(code, sizeof code));
    g_hash_table_insert(input->files, mapped->path, mapped);

    struct ptref_file *file = ptref_file_from_bytes("sideband", g_bytes_new_static(data, size));
    if (ptref_load_sideband(input, file, NULL))
        check_map(input->map);
    ptref_file_free(file);
    ptref_input_free(input);
    return 0;
}
