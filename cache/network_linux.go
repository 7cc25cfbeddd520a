package cache

import "golang.org/x/sys/unix"

func isNetworkFS(dir string) bool {
	var stat unix.Statfs_t
	if unix.Statfs(dir, &stat) != nil {
		return false
	}
	const lustre, gpfs, beegfs, panfs, weka, gfs2 = 0x0bd00bd0, 0x47504653, 0x19830326, 0xaad7aaea, 0x18031977, 0x01161970
	switch uint32(stat.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC,
		unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.OCFS2_SUPER_MAGIC, unix.FUSE_SUPER_MAGIC, unix.V9FS_MAGIC,
		lustre, gpfs, beegfs, panfs, weka, gfs2:
		return true
	}
	return false
}
